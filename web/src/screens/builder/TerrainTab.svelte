<!-- @component The palette of terrain, and lists of what is on the table and in the box. -->
<script lang="ts">
  import type { PaletteEntry, Terrain } from '../../api/types';
  import Segments from '../../widgets/Segments.svelte';
  import { drop } from './changes';
  import type { BuilderTools } from './tools.svelte';
  import Swatch from './Swatch.svelte';
  import { capitalised } from '../../widgets/words';

  let { tools }: { tools: BuilderTools } = $props();

  const { editor } = $derived(tools);
  const { palette, kit } = $derived(editor.game);
  const laid = $derived(editor.things.filter(({ sort }) => sort === 'piece'));
  const WAYS = [
    { id: 'drop', label: 'Ready-made' },
    { id: 'draw', label: 'Draw my own' },
  ];

  function add(pieces: Terrain[]) {
    drop(editor, pieces, tools.middle);
    tools.pick();
  }

  const take = (entry: PaletteEntry) => (tools.draws ? tools.draw(entry) : add([entry.piece]));
</script>

<Segments
  label="How to add terrain"
  choices={WAYS}
  chosen={tools.draws ? 'draw' : 'drop'}
  onchoose={(id) => (tools.draws = id === 'draw')}
/>
<small>
  {tools.draws
    ? 'Pick a kind, and then draw it on the table.'
    : 'Tap a piece to lay it. Then drag it, or any unit, into place.'}
</small>
<div class="tiles" role="group" aria-label="Add terrain">
  {#each palette.pieces as entry (entry.label)}
    <button onclick={() => take(entry)}><Swatch pieces={[entry.piece]} />{entry.label}</button>
  {/each}
  <button disabled={tools.draws} onclick={() => add(palette.castle)}>
    <Swatch pieces={palette.castle} />Castle
  </button>
</div>

{#if laid.length > 0}
  <h2>On the table</h2>
  <div class="chips" role="group" aria-label="On the table">
    {#each laid as { key, name } (key)}
      <button class={{ faulty: editor.problemsOf(key).length }} onclick={() => tools.pick(key)}>
        {name}
      </button>
    {/each}
  </div>
  <button onclick={() => editor.edit((file) => (file.terrain = []))}>Clear the terrain away</button>
{/if}

{#if kit.has_box}
  <h2>In the box</h2>
  <small>The players take turns to lay these. Choose a piece on the table to put it here.</small>
  <div class="tiles" role="group" aria-label="In the box">
    {#each editor.file.box as entry, index (index)}
      <button onclick={() => tools.pick(`box.${index}`)}>
        <Swatch pieces={[editor.pieceOf(entry)]} />{capitalised(entry.kind)} × {entry.count ?? 1}
      </button>
    {/each}
  </div>
{/if}

<style>
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.6rem, 1fr));
    gap: 6px;
  }

  .tiles button {
    flex-direction: column;
    gap: 2px;
    justify-content: start;
    overflow: hidden;
    padding: 0 0 3px;
    font-size: 0.78rem;
  }
</style>
