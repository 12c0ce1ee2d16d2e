<!-- @component The side panel: a tab's controls, or those of the thing or the pen in hand. -->
<script lang="ts">
  import { mdiPlus } from '@mdi/js';
  import { untrack } from 'svelte';
  import Icon from '../../widgets/Icon.svelte';
  import BattleTab from './BattleTab.svelte';
  import { addSide } from './changes';
  import Chosen from './Chosen.svelte';
  import type { BuilderTools, Tab } from './tools.svelte';
  import GoalsTab from './goals/GoalsTab.svelte';
  import PenPanel from './PenPanel.svelte';
  import PhotoTab from './PhotoTab.svelte';
  import SideCard from './SideCard.svelte';
  import TerrainTab from './TerrainTab.svelte';
  import { capitalised } from '../../widgets/words';

  let { tools }: { tools: BuilderTools } = $props();

  const TABS: Tab[] = ['terrain', 'armies', 'goals', 'battle', 'photo'];
  const { editor, pen, tab } = $derived(tools);
  const showing = $derived(pen ? 'pen' : (editor.chosen ?? tab));
  let body: HTMLElement;

  $effect(() => {
    if (editor.chosen) tools.showTabOf(editor.chosen);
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

<aside class="card" aria-label="Building" aria-busy={editor.busy}>
  <nav aria-label="Parts of the scenario">
    {#each TABS as id (id)}
      <button aria-pressed={id === tab} onclick={() => tools.open(id)}>{capitalised(id)}</button>
    {/each}
  </nav>
  <div tabindex="-1" bind:this={body}>
    {#if pen}
      <PenPanel {pen} oncancel={() => (tools.pen = null)} />
    {:else if editor.chosen}
      {#key editor.chosen}<Chosen {tools} key={editor.chosen} />{/key}
    {:else if tab === 'terrain'}
      <TerrainTab {tools} />
    {:else if tab === 'armies'}
      {#each editor.file.side as entry, side (side)}<SideCard {tools} {side} {entry} />{/each}
      {#if editor.file.side.length < editor.game.kit.side_names.length}
        <button onclick={() => addSide(editor)}><Icon path={mdiPlus} /> Add a side</button>
      {/if}
    {:else if tab === 'goals'}
      <GoalsTab {tools} />
    {:else if tab === 'battle'}
      <BattleTab {tools} />
    {:else}
      <PhotoTab {tools} />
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
    font-size: min(1rem, 4.1vw);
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
