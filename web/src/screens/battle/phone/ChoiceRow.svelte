<!-- @component One row of buttons, which slides sideways. It goes back to its start when `topic` changes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { topic, children }: { topic: unknown; children: Snippet } = $props();

  let row: HTMLElement;

  $effect(() => {
    void topic;
    row.scrollLeft = 0;
  });
</script>

<div bind:this={row}>{@render children()}</div>

<style>
  div {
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

    :global(:is(.buttons > button:not(.chip), label)) {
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

    > :global(div.tally) {
      display: flex;
      align-items: center;

      :global(button) {
        flex: 1 0 auto;
        min-width: var(--touch);
        padding: 0 8px;
      }

      :global(small) {
        max-width: 6.5rem;
        white-space: normal;
      }
    }

    :global(small) {
      font-size: 0.75rem;
    }

    :global(:focus-visible) {
      outline-offset: -3px;
    }
  }
</style>
