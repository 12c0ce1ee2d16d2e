<!-- @component Whose eye the toys are seen from, or that they cannot be shown. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import type { LookAround } from '../../gestures/lookAround.svelte';
  import { toyView } from '../../table/toyView.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { lookAround }: { lookAround: LookAround } = $props();

  const { viewer } = $derived(lookAround);
</script>

{#if lookAround.inHand}
  <p class="card">
    <output aria-label="Look from here">
      {#if viewer}
        {[viewer.label, viewer.tag].join(' ').trim()} sees this. Drag to look round.
      {:else}
        Tap a figure to look from.
      {/if}
    </output>
    <button onclick={() => lookAround.toggle()}>Stand back</button>
  </p>
{:else if toyView.failed}
  <p class="card" role="alert">
    The toys cannot be drawn on this screen just now, so here is the map.
    <button class="quiet" aria-label="Dismiss" onclick={() => toyView.dismiss()}>
      <Icon path={mdiClose} />
    </button>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
    padding: 2px 2px 2px 12px;
    font-size: 0.85rem;
    font-weight: 600;
  }

  button {
    flex: 0 0 min-content;
    pointer-events: auto;
  }
</style>
