<!-- @component What each toy on a table does, where that is not as the book has it. -->
<script lang="ts">
  import type { TroopNote } from '../api/types';
  import RuleLink from '../widgets/RuleLink.svelte';
  import Emblem from './art/Emblem.svelte';
  import type { Look } from './art/sides';

  let { notes, look }: { notes: TroopNote[]; look: Look } = $props();
</script>

{#if notes.length > 0}
  <ul aria-label="Toys that are not in the rule book">
    {#each notes as { label, picture, whose, summary, stats }, place (place)}
      <li>
        <Emblem {look} kind={picture} size={36} />
        <div>
          <p><strong>{label}{whose ? ` (${whose})` : ''}:</strong> {summary}</p>
          {#if stats.length > 0}
            <details>
              <summary>What that means</summary>
              {#each stats as { key, text, help, rule } (key)}
                <p class="stat"><span><b>{text}.</b> {help}</span><RuleLink {rule} /></p>
              {/each}
            </details>
          {/if}
        </div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 48px minmax(0, 1fr);
    gap: 10px;
    padding-top: 8px;
    border-top: 1px solid var(--paper-dark);
    font-size: 0.9rem;
    overflow-wrap: anywhere;

    > :global(svg) {
      margin: 4px auto 8px;
    }
  }

  summary {
    min-height: var(--touch);
    color: var(--ink-soft);
  }

  .stat {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 6px;
  }
</style>
