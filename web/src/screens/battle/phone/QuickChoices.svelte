<!-- @component One sliding row of whatever can be chosen next: settings, then spots, then units. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import type { AnswerDraft } from '../../../play/draft.svelte';
  import { shorten } from '../../../table/shorten';
  import Segments from '../../../widgets/Segments.svelte';
  import Offers from '../Offers.svelte';
  import Spots from '../Spots.svelte';

  let { battle, draft }: { battle: Battle; draft: AnswerDraft } = $props();

  const { offer } = $derived(draft);
  const hasSettings = $derived(draft.settings.length > 0);
  let row: HTMLElement;

  $effect(() => {
    void [offer, hasSettings];
    row.scrollLeft = 0;
  });
</script>

<div class="row" bind:this={row}>
  {#each draft.settings as { id, label, unit, choices, chosen } (id)}
    <div class="setting">
      {#if unit !== null && draft.settings.length > 1}
        <small aria-hidden="true">{shorten(label, 12)}</small>
      {/if}
      <Segments {label} {choices} {chosen} onchoose={(choice) => draft.set(id, choice)} />
    </div>
  {/each}
  <Spots {draft} />
  <Offers {battle} {draft} />
</div>

<style>
  .row {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: end;
    margin: 0 -8px -3px;
    padding: 3px 6px;
    overflow-x: auto;
    scrollbar-width: none;
    font-size: 0.85rem;
    white-space: nowrap;
    touch-action: pan-x;

    > :global(*) {
      flex: 1 0 auto;
    }

    :global(:is([role='group'], [role='radiogroup'], p)) {
      flex-wrap: nowrap;
    }

    :global(.buttons > button:not(.chip)),
    :global(label) {
      flex: 1 0 auto;
    }

    /* The picked men are ringed on the table, so “Let go” is enough. */
    > :global([aria-label='Picked']) {
      flex-grow: 0;
      order: -1;
      padding: 0;

      :global(p) {
        display: none;
      }
    }

    :global(small) {
      font-size: 0.75rem;
    }

    :global(:focus-visible) {
      outline-offset: -3px;
    }
  }

  .setting {
    position: relative;
  }

  .setting:has(> small) {
    margin-top: 6px;
  }

  /* Whose it is, on a tab across its top edge. */
  .row .setting > small {
    position: absolute;
    top: -7px;
    left: 50%;
    z-index: 2;
    max-width: 100%;
    padding: 0 6px;
    overflow: hidden;
    border-radius: 8px;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.7rem;
    font-weight: 700;
    line-height: 1.3;
    text-overflow: ellipsis;
    translate: -50%;
    pointer-events: none;
  }
</style>
