<!-- @component The quicker ways to say how a throw fell, such as its hits or its total. -->
<script lang="ts">
  import type { DiceEntry } from './diceEntry.svelte';

  /** A short screen has room for only the quickest. */
  let { entry, isShort }: { entry: DiceEntry; isShort?: boolean } = $props();

  const tallies = $derived(isShort && entry.wanted.whole ? [] : entry.wanted.tallies);

  /** As few rows as will do, each as full as the others. Sides' names are wider than numbers. */
  function across(results: string[]) {
    const most = results.some((result) => result.length > 3) ? 4 : 7;
    return Math.ceil(results.length / Math.ceil(results.length / most));
  }
</script>

{#each tallies as { label, results }, tally (tally)}
  <div class="tally" role="group" aria-label={label} style:--across={across(results)}>
    <small>{tally === 0 ? 'Or just say: ' : ''}{label}</small>
    {#each results as result, place (place)}
      <button
        aria-pressed={entry.results[tally] === place}
        disabled={!entry.canPick(tally, place)}
        onclick={() => entry.pick(tally, place)}
      >
        {result}
      </button>
    {/each}
  </div>
{/each}
{#if entry.wanted.whole}
  {const { label, results } = $derived(entry.wanted.whole)}
  <div class="tally" role="group" aria-label={label} style:--across={across(results)}>
    <small>{label}</small>
    {#each results as result, place (place)}
      <button onclick={() => entry.pickWhole(place)}>{result}</button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    gap: 2px 4px;
  }

  small {
    grid-column: 1 / -1;
    line-height: 1.1;
  }

  button {
    min-width: 0;
    padding: 0 2px;
  }
</style>
