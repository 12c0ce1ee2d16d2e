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
  import Measurements from './Measurements.svelte';

  let { tools, key, entry }: { tools: BuilderTools; key: string; entry: TerrainEntry } = $props();

  const { editor } = $derived(tools);
  const { scale, game, card } = $derived(editor);
  const { shape, height } = $derived(editor.pieceOf(entry));
  const meaning = $derived(card.field.legend.find(({ kind }) => kind === entry.kind));

  function change(alter: (entry: TerrainEntry) => void) {
    editor.edit((file) => {
      const copy = pieceAt(file, key);
      if (copy) alter(copy);
    });
  }
</script>

{#if meaning}<p class="meaning">{meaning.text}<RuleLink rule={meaning.rule} /></p>{/if}
<div class="row">
  <Measurements {editor} {shape} {change} />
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
