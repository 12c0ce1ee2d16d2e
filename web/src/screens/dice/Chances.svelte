<script lang="ts">
  import type { Chances } from '../../api/types';

  let { chances, captioned = true }: { chances: Chances; captioned?: boolean } = $props();

  const likeliest = $derived(Math.max(...chances.bars.map(({ p }) => p)));
</script>

<figure>
  {#if captioned}<figcaption>{chances.summary}</figcaption>{/if}
  <!-- One outcome needs no chart, which would push the remarks off a phone. -->
  {#if likeliest < 1}
    <ol aria-label="Chances of each number of {chances.counting}">
      {#each chances.bars as { label, p, percent }, index (index)}
        <li>
          <small>{percent}</small>
          <span style:height="{(44 * p) / likeliest}px"></span>
          {label}
        </li>
      {/each}
      <li class="counting">{chances.counting}</li>
    </ol>
    <details>
      <summary>Exact chances</summary>
      <dl>
        {#each chances.bars as { label, exact }, index (index)}
          <dt>{label} {chances.counting}</dt>
          <dd>{exact}</dd>
        {/each}
      </dl>
    </details>
  {/if}
</figure>

<style>
  figcaption {
    font-weight: 700;
    overflow-wrap: anywhere;
  }

  ol {
    display: flex;
    gap: 4px;
    align-items: end;
    margin-top: 4px;
    overflow-x: auto;
  }

  li {
    display: grid;
    flex: 1;
    max-width: 4rem;
    font-size: 0.8rem;
    font-weight: 600;
    text-align: center;
  }

  li small {
    font-size: 0.75rem;
  }

  li span {
    min-height: 2px;
    border-radius: 4px 4px 0 0;
    background: #c4622d;
  }

  .counting {
    flex: none;
  }

  details {
    margin-bottom: -10px;
    color: var(--ink-soft);
    font-size: 0.85rem;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    margin: 0 0 12px;
  }

  dd {
    margin-left: 12px;
    overflow-wrap: anywhere;
  }
</style>
