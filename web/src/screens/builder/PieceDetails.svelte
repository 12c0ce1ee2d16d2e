<!-- @component A piece's kind, size and height, and what it does in this game. -->
<script lang="ts">
  import { mdiPackageVariant } from '@mdi/js';
  import type { TerrainEntry } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import Amount from './Amount.svelte';
  import { pieceAt, putInBox, takeFromBox } from './changes';
  import type { BuilderTools } from './tools.svelte';
  import { extent, stretched } from './reshaping';

  let { tools, key, entry }: { tools: BuilderTools; key: string; entry: TerrainEntry } = $props();

  const { editor } = $derived(tools);
  const { scale, game, card, file } = $derived(editor);
  const { shape, height } = $derived(editor.pieceOf(entry));
  const meaning = $derived(card.field.legend.find(({ kind }) => kind === entry.kind));
  const limits = $derived({
    unit: scale.measure,
    least: 0.1,
    most: file.table.width + file.table.depth,
  });

  function change(alter: (entry: TerrainEntry) => void) {
    editor.edit((file) => {
      const copy = pieceAt(file, key);
      if (copy) alter(copy);
    });
  }

  function stretch(axis: 0 | 1, count: number) {
    change((entry) => {
      if (axis === 1 && entry.line) entry.width = count;
      else scale.reshape(entry, stretched(shape, axis, scale.length(count)));
    });
  }
</script>

{#if meaning}<p class="meaning">{meaning.text}<RuleLink rule={meaning.rule} /></p>{/if}
<div class="row">
  <Amount
    label={shape.type === 'disc' ? 'Across' : 'Length'}
    {...limits}
    value={scale.count(extent(shape)[0])}
    onchange={(count) => stretch(0, count)}
  />
  {#if shape.type !== 'disc'}
    <Amount
      label="Width"
      {...limits}
      value={scale.count(extent(shape)[1])}
      onchange={(count) => stretch(1, count)}
    />
  {/if}
  <Amount
    label="Height"
    unit={scale.measure}
    value={scale.count(height)}
    onchange={(count) => change((entry) => (entry.height = count))}
  />
</div>
<label class="field">
  Kind
  <select bind:value={() => entry.kind, (kind) => change((entry) => (entry.kind = kind))}>
    {#each game.palette.pieces as { label, piece } (label)}
      <option value={piece.kind}>{label}</option>
    {/each}
  </select>
</label>
{#if key.startsWith('box')}
  <div class="buttons">
    <Stepper
      label="How many"
      least={1}
      bind:count={() => entry.count ?? 1, (count) => change((entry) => (entry.count = count))}
    />
    <button onclick={() => takeFromBox(editor, key, tools.middle)}>Put one on the table</button>
  </div>
{:else if game.kit.has_box}
  <button onclick={() => putInBox(editor, key)}>
    <Icon path={mdiPackageVariant} /> Put it in the box
  </button>
{/if}

<style>
  .meaning {
    display: flex;
    gap: 6px;
    align-items: center;
    font-size: 0.9rem;
  }
</style>
