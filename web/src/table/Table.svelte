<!-- @component Draws a scene and its marks through a camera, as the map or as toys. It handles no input. -->
<script lang="ts">
  import type {
    Battlefield,
    FigureId,
    GoalLine,
    Mark,
    Outline,
    Prop,
    Terrain as Piece,
    UnitId,
  } from '../api/types';
  import type { Looks } from './art/sides';
  import Terrain from './art/Terrain.svelte';
  import type { Camera } from './camera.svelte';
  import Tabletop from './Tabletop.svelte';
  import HexMat from './HexMat.svelte';
  import Areas from './marks/Areas.svelte';
  import GoalAreas from './marks/GoalAreas.svelte';
  import Gunfire from './marks/Gunfire.svelte';
  import { firersOf, ghostsOf, inTheWay, marksOf } from './marks/marks';
  import Missiles from './marks/Missiles.svelte';
  import type { PixelBox } from './marks/room';
  import Traces from './marks/Traces.svelte';
  import Words from './marks/Words.svelte';
  import type { Man } from './men';
  import Pieces from './Pieces.svelte';
  import { type NamedThing, thingsOf } from './places';
  import { toyLoader } from './toyLoader.svelte';

  type Props = {
    field: Battlefield;
    terrain: Piece[];
    ruins: Piece[];
    /** The hex mat is laid, if the game has one. */
    hexes: boolean;
    men: Man[];
    props: Prop[];
    marks: Mark[];
    /** They tint the areas that they speak of. */
    goals?: GoalLine[];
    /** They are named as things are. */
    hideouts?: NamedThing[];
    /** How far the event that is being shown has got, from 0 to 1. */
    progress: number;
    /** The units that a tap would do something to. */
    named: UnitId[];
    /** The men that a tap would choose. */
    ready: FigureId[];
    chosen: UnitId | null;
    /** What the player is holding, which no words should lie under. */
    grips?: PixelBox[];
    /** The target of the shot that is being lined up. */
    outline?: Outline | null;
    /** It is shown as toys whenever the player has asked for them. */
    switchable?: boolean;
    looks: Looks;
    camera: Camera;
  };
  let {
    field,
    terrain,
    ruins,
    hexes,
    men,
    props,
    marks,
    goals = [],
    hideouts = [],
    progress,
    named,
    ready,
    chosen,
    grips = [],
    outline = null,
    switchable = false,
    looks,
    camera,
  }: Props = $props();

  const { scale, turn, transform } = $derived(camera);
  const faded = $derived(inTheWay(marks, men));
  const ghosts = $derived(ghostsOf(marks, men));
  const laying = $derived(marksOf(marks, 'terrain').map(({ piece }) => piece));
  const lying = $derived(props.filter(({ carrier }) => carrier === null).map(({ at }) => at));
  const ToyTable = $derived(switchable ? toyLoader.table : undefined);
  /** From a figure's eye there is only what he would see. */
  const marked = $derived(camera.eyeView.share === 0);

  $effect(() => {
    if (switchable) void toyLoader.load();
  });
</script>

{#snippet groundMarks()}
  {#if marked}
    <svg aria-hidden="true">
      {#if field.areas.length > 0}<GoalAreas {field} {goals} {looks} {camera} />{/if}
      <Areas {marks} size={field.size} {camera} />
    </svg>
    <svg class="layer" aria-hidden="true">
      <Traces {marks} {men} {ready} {faded} {looks} {camera} />
    </svg>
  {/if}
{/snippet}

{#if ToyTable}
  <ToyTable
    {field}
    terrain={[...terrain, ...laying]}
    {ruins}
    {hexes}
    {men}
    {ghosts}
    {faded}
    picked={marksOf(marks, 'ring').flatMap(({ figure, tone }) => (tone === 'good' ? figure : []))}
    firing={firersOf(marks, men)}
    {props}
    {outline}
    {looks}
    {camera}
  >
    {@render groundMarks()}
  </ToyTable>
{:else}
  <svg aria-hidden="true">
    <g {transform}>
      <Tabletop {field} {terrain} {ruins} />
      {#if hexes && field.hexes}<HexMat size={field.size} across={field.hexes} />{/if}
      {#each laying as { kind, shape, height }, index (index)}
        <Terrain
          {kind}
          shapes={[shape]}
          height={field.has_heights ? height : undefined}
          roofed={field.roofed}
        />
      {/each}
    </g>
  </svg>
  {@render groundMarks()}
  <svg class="moving layer" aria-hidden="true">
    <g {transform}><Pieces {men} {ghosts} {props} {looks} {scale} {turn} {faded} /></g>
  </svg>
{/if}
<svg class="layer" aria-hidden="true">
  <Gunfire {marks} {camera} />
  <Missiles {marks} {progress} {camera} />
</svg>
{#if marked}
  {const spots = $derived([...lying, ...ghosts.map(({ at }) => at)])}
  <Words
    {field}
    {terrain}
    {men}
    {spots}
    things={[...thingsOf(field, props, men), ...hideouts]}
    {grips}
    {marks}
    {named}
    {ready}
    {chosen}
    {looks}
    {camera}
  />
{/if}

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  /* A layer of its own, so that the terrain is not painted again at each step of a walk. */
  .layer {
    will-change: transform;
  }
</style>
