<!-- @component A shot in a few lines: what the firer sees, the sum, and the chance. -->
<script lang="ts">
  import type { Preview } from '../../../api/types';
  import type { Battle } from '../../../play/battle.svelte';
  import Sight from '../Sight.svelte';
  import { sumsOf } from '../sums';

  /** A whole side's volley has a sum for each man, so no more than `most` are shown. */
  let { battle, preview, most }: { battle: Battle; preview: Preview; most: number } = $props();

  const sums = $derived(sumsOf(preview));
  const shown = $derived(sums.length > most ? sums.slice(0, most - 1) : sums);
  const { outline, chances } = $derived(preview);
  const target = $derived(outline && battle.men[outline.figure]);
</script>

<div class={['shot', { coached: battle.lesson }]} role="group" aria-label="The shot">
  {#if outline && target}
    <Sight
      {outline}
      kind={target.kind}
      prone={target.pose === 'prone'}
      look={battle.looks(target.side)}
    />
  {/if}
  <div>
    {#each shown as { label, text }, index (index)}
      <p><small>{label}:</small> <strong>{text}</strong></p>
    {/each}
    {#if shown !== sums}<p>
        <small>Press “More” for the other {sums.length - shown.length}.</small>
      </p>{/if}
    {#if chances}<p class="chance">{chances.summary}</p>{/if}
  </div>
</div>

<style>
  .shot {
    --sight: 3rem;

    display: flex;
    gap: 8px;
    align-items: center;
    padding: 1px 6px;
    line-height: 1.1;
    border-radius: 8px;
    background: var(--paper-dark);
    overflow-wrap: anywhere;
  }

  small {
    font-size: 1em;
  }

  .chance {
    color: #8f3a10;
  }

  /* Under the coach, the narrowest column has room only for the words. */
  @container (width < 220px) {
    .coached > :global(svg) {
      display: none;
    }
  }
</style>
