<!-- @component The chosen piece, unit, zone, marker, area, goal or event, with all that can be done to it. -->
<script lang="ts">
  import {
    mdiArrowCollapse,
    mdiArrowExpand,
    mdiCheck,
    mdiContentCopy,
    mdiFlipVertical,
    mdiRotateLeft,
    mdiRotateRight,
    mdiTrashCanOutline,
    mdiVectorPolygon,
  } from '@mdi/js';
  import { minus } from '../../table/geometry';
  import { extremes } from '../../table/shapes';
  import Check from '../../widgets/Check.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Amount from './Amount.svelte';
  import { addUnit, copyPieces, pieceAt, remove, sideOf, unitAt } from './changes';
  import type { BuilderTools } from './tools.svelte';
  import Faults from './Faults.svelte';
  import EventDetails from './goals/EventDetails.svelte';
  import GoalDetails from './goals/GoalDetails.svelte';
  import Links from './goals/Links.svelte';
  import { ownerOf } from './goals/names';
  import PlaceDetails from './goals/PlaceDetails.svelte';
  import { titleOf } from './goals/wording';
  import { hold, spanOf } from './handling';
  import { GROWTH, TURN } from './keys';
  import PieceDetails from './PieceDetails.svelte';
  import { middleOf, type Motion } from './reshaping';
  import { capitalised } from '../../widgets/words';
  import UnitDetails from './UnitDetails.svelte';

  let { tools, key }: { tools: BuilderTools; key: string } = $props();

  const { editor } = $derived(tools);
  const { thing, scale, file } = $derived(editor);
  const [piece, unit] = $derived([pieceAt(file, key), unitAt(file, key)]);
  const [list, nth] = $derived([key.split('.')[0], sideOf(key)]);
  const goal = $derived(list === 'goal' ? file.goal?.[nth] : undefined);
  const event = $derived(list === 'event' ? file.event?.[nth] : undefined);
  const title = $derived(
    thing?.name ?? titleOf(file, key) ?? `${capitalised(piece?.kind ?? '')} in the box`,
  );
  const hasSize = $derived(['piece', 'zone', 'area'].includes(thing?.sort ?? ''));
  const hasCorners = $derived(hasSize && thing?.shape.type !== 'disc');

  const move = (motion: Motion) => hold(editor).move(motion);

  /** A small piece is brought close, so that its corners can be told apart. */
  function reshape() {
    editor.reshaping = !editor.reshaping;
    if (!editor.reshaping || !thing) return;
    tools.camera.show(extremes(thing.shape), spanOf([thing.shape]) / 9);
  }
</script>

{#snippet deed(label: string, path: string, onclick: () => void, pressed?: boolean)}
  <button {onclick} aria-pressed={pressed}><Icon {path} size={20} />{label}</button>
{/snippet}

<header>
  <h2>{title}</h2>
  <button onclick={() => editor.choose(null)}><Icon path={mdiCheck} /> Done</button>
</header>
<!-- A sentence comes before its faults, so that its words stay under the finger. -->
{#if goal}<GoalDetails {editor} {nth} {goal} />{/if}
{#if event}<EventDetails {editor} {nth} {event} />{/if}
<Faults problems={editor.problemsOf(key)} />
{#if thing && (list === 'area' || list === 'thing')}<PlaceDetails {editor} {thing} />{/if}
<Links {tools} {key} />

<div class="deeds">
  {#if hasCorners || thing?.sort === 'unit'}
    {@render deed('Turn left', mdiRotateLeft, () => move({ degrees: -TURN }))}
    {@render deed('Turn right', mdiRotateRight, () => move({ degrees: TURN }))}
  {/if}
  {#if hasSize}
    {@render deed('Smaller', mdiArrowCollapse, () => move({ factor: 1 / GROWTH }))}
    {@render deed('Bigger', mdiArrowExpand, () => move({ factor: GROWTH }))}
  {/if}
  {#if hasCorners}
    {@render deed('Corners', mdiVectorPolygon, reshape, editor.reshaping)}
  {/if}
  {#if thing?.sort === 'piece'}
    {@render deed('Copy', mdiContentCopy, () => copyPieces(editor, false))}
    {@render deed('Copy to far end', mdiFlipVertical, () => copyPieces(editor, true))}
  {:else if unit}
    {@render deed('Copy', mdiContentCopy, () => addUnit(editor, sideOf(key), unit))}
  {/if}
  {@render deed(ownerOf(key) ? 'Remove' : 'Reset', mdiTrashCanOutline, () => remove(editor))}
</div>
{#if editor.reshaping}
  <small>Drag a corner to move it, or a + to add one. Tap a corner twice to remove it.</small>
{/if}
{#if editor.joined.length > 1}
  <Check
    label="Keep the {editor.joined.length} joined pieces together"
    checked={editor.together}
    onchange={(on) => (editor.together = on)}
  />
{/if}

{#if thing?.sort === 'zone'}<small>
    Units that are left to the player are set out in here.
  </small>{/if}
{#if piece}<PieceDetails {tools} {key} entry={piece} />{/if}
{#if unit}<UnitDetails {editor} {key} {unit} />{/if}

{#if thing}
  {const middle = $derived(middleOf([thing.shape]))}
  <div class="row">
    {#each ['From the west', 'From the south'] as label, axis (label)}
      <Amount
        {label}
        unit={scale.measure}
        value={scale.pair(middle)[axis] ?? 0}
        onchange={(count) =>
          move({ by: minus(scale.point(scale.pair(middle).with(axis, count)), middle) })}
      />
    {/each}
  </div>
  <small class="keys">
    On the table, arrows move it (finely with Shift), R turns it, + and − size it, and Delete
    removes it. Escape lets go.
  </small>
{/if}

<style>
  header {
    display: flex;
    gap: 8px;
    align-items: center;
    justify-content: space-between;
  }

  header button {
    flex: none;
  }

  h2 {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .deeds {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 6px;
  }

  .deeds button {
    flex-direction: column;
    gap: 1px;
    padding: 3px 0;
    font-size: 0.72rem;
  }
</style>
