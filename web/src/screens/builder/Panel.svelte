<!-- @component The side panel: a tab's controls, or those of the thing or the pen in hand. -->
<script lang="ts">
  import { mdiPlus } from '@mdi/js';
  import { untrack } from 'svelte';
  import Icon from '../../widgets/Icon.svelte';
  import BattleTab from './BattleTab.svelte';
  import { addSide } from './changes';
  import Chosen from './Chosen.svelte';
  import type { Desk, Tab } from './desk.svelte';
  import PenPanel from './PenPanel.svelte';
  import PhotoTab from './PhotoTab.svelte';
  import SideCard from './SideCard.svelte';
  import TerrainTab from './TerrainTab.svelte';
  import { capitalised } from './things';

  let { desk }: { desk: Desk } = $props();

  const TABS: Tab[] = ['terrain', 'armies', 'battle', 'photo'];
  const { shop, pen, tab } = $derived(desk);
  const showing = $derived(pen ? 'pen' : (shop.chosen ?? tab));
  let body: HTMLElement;

  $effect(() => {
    if (shop.chosen) desk.showTabOf(shop.chosen);
  });

  // The control that had the keyboard has just gone, so the panel takes it.
  let wasShowing = untrack(() => showing);
  $effect(() => {
    if (showing === wasShowing) return;
    wasShowing = showing;
    body.scrollTo(0, 0);
    if (document.activeElement === document.body) body.focus({ preventScroll: true });
  });
</script>

<aside class="card" aria-label="Building" aria-busy={shop.busy}>
  <nav aria-label="Parts of the scenario">
    {#each TABS as id (id)}
      <button aria-pressed={id === tab} onclick={() => desk.open(id)}>{capitalised(id)}</button>
    {/each}
  </nav>
  <div tabindex="-1" bind:this={body}>
    {#if pen}
      <PenPanel {pen} oncancel={() => (desk.pen = null)} />
    {:else if shop.chosen}
      {#key shop.chosen}<Chosen {desk} key={shop.chosen} />{/key}
    {:else if tab === 'terrain'}
      <TerrainTab {desk} />
    {:else if tab === 'armies'}
      {#each shop.file.side as entry, side (side)}<SideCard {desk} {side} {entry} />{/each}
      {#if shop.file.side.length < shop.game.kit.side_names.length}
        <button onclick={() => addSide(shop)}><Icon path={mdiPlus} /> Add a side</button>
      {/if}
    {:else if tab === 'battle'}
      <BattleTab {desk} />
    {:else}
      <PhotoTab {desk} />
    {/if}
  </div>
</aside>

<style>
  aside {
    display: grid;
    grid-area: panel;
    grid-template: auto minmax(0, 1fr) / 100%;
    overflow: hidden;
  }

  nav {
    display: flex;
    background: var(--paper-dark);
  }

  nav button {
    flex: 1;
    padding: 0;
    border: 0;
    border-radius: 14px 14px 0 0;
    background: none;
    outline-offset: -3px;
  }

  nav [aria-pressed='true'] {
    background: var(--paper);
    box-shadow: inset 0 4px 0 var(--brass);
  }

  div {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    grid-auto-rows: max-content;
    gap: 10px;
    padding: 10px 12px 14px;
    overflow-y: auto;
    outline: none;
  }

  div :global(h2) {
    font-size: 1.15rem;
  }
</style>
