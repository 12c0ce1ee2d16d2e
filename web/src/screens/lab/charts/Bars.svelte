<!-- @component Shares of a whole, each as a bar with its figure beside it. -->
<script lang="ts">
  import Badge from '../../../table/art/Badge.svelte';
  import type { Look } from '../../../table/art/sides';

  type Bar = {
    label: string;
    /** Whose it is, for those who cannot see its badge. */
    owner?: string;
    share: number;
    figure: string;
    note?: string;
    ci95?: [number, number];
    look?: Look;
  };
  /** Labels that are whole sentences are `stacked` over their bars. */
  let { bars, stacked = false }: { bars: Bar[]; stacked?: boolean } = $props();
</script>

<ul class={{ stacked }}>
  {#each bars as { label, owner, share, figure, note, ci95, look }, index (index)}
    <li>
      <span class="label" title={owner}>
        {#if look}<Badge {look} size={16} />{/if}
        {#if owner}<span class="unseen">{owner}</span>{/if}
        {label}
      </span>
      <span class="track" style={look?.style} aria-hidden="true">
        {#if share > 0}<span class="bar" style:width="{share * 100}%"></span>{/if}
        {#if ci95}
          <span class="interval" style:left="{ci95[0] * 100}%" style:right="{100 - ci95[1] * 100}%"
          ></span>
        {/if}
      </span>
      <span><strong>{figure}</strong> <small>{note}</small></span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(42%) minmax(3rem, 1fr) auto;
    gap: 6px 10px;
  }

  li {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .label {
    display: flex;
    gap: 6px;
    align-items: center;
    overflow-wrap: anywhere;
  }

  .stacked {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  .stacked .label {
    grid-column: 1 / -1;
  }

  /* Beside its label and its figure, a bar would have no room. */
  @media (width < 420px) {
    ul {
      grid-template-columns: minmax(0, 1fr) auto;
    }

    .label {
      grid-column: 1 / -1;
    }
  }

  .unseen {
    overflow: hidden;
  }

  .track {
    position: relative;
    height: 20px;
    border-radius: 4px;
    background: var(--paper-dark);
  }

  .bar {
    display: block;
    height: 100%;
    border: 1px solid var(--deep, var(--ink-soft));
    border-radius: 4px;
    background: var(--plastic, var(--line));
  }

  .interval {
    position: absolute;
    top: 5px;
    height: 10px;
    border-inline: 2px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat;
  }
</style>
