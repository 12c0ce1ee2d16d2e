<!-- @component The map: draws a scene and its marks through a camera. It handles no input. -->
<script lang="ts">
  import type { Field, FigureId, Mark, Prop, Terrain as Piece, UnitId } from '../api/types';
  import type { Looks } from './art/sides';
  import Terrain from './art/Terrain.svelte';
  import type { Camera } from './camera.svelte';
  import Ground from './Ground.svelte';
  import HexMat from './HexMat.svelte';
  import Areas from './marks/Areas.svelte';
  import Gunfire from './marks/Gunfire.svelte';
  import Heights from './marks/Heights.svelte';
  import Labels from './marks/Labels.svelte';
  import ManTags from './marks/ManTags.svelte';
  import { inTheWay, marksOf } from './marks/marks';
  import Missiles from './marks/Missiles.svelte';
  import Signs from './marks/Signs.svelte';
  import Traces from './marks/Traces.svelte';
  import UnitTags from './marks/UnitTags.svelte';
  import type { Man } from './men';
  import Pieces from './Pieces.svelte';

  type Props = {
    field: Field;
    terrain: Piece[];
    ruins: Piece[];
    /** The hex mat is laid, if the game has one. */
    hexes: boolean;
    men: Man[];
    props: Prop[];
    marks: Mark[];
    /** How far the event that is being shown has got, from 0 to 1. */
    progress: number;
    /** The units that a tap would do something to. */
    named: UnitId[];
    /** The men that a tap would choose. */
    ready: FigureId[];
    chosen: UnitId | null;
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
    progress,
    named,
    ready,
    chosen,
    looks,
    camera,
  }: Props = $props();

  const { scale, turn, transform } = $derived(camera);
  const faded = $derived(inTheWay(marks, men));
</script>

<svg aria-hidden="true">
  <g {transform}>
    <Ground {field} {terrain} {ruins} />
    {#if hexes && field.hexes}<HexMat size={field.size} across={field.hexes} />{/if}
    {#each marksOf(marks, 'terrain') as { piece }, index (index)}
      <Terrain
        kind={piece.kind}
        shapes={[piece.shape]}
        height={field.has_heights ? piece.height : undefined}
        roofed={field.roofed}
      />
    {/each}
    <Areas {marks} size={field.size} {scale} />
  </g>
</svg>
{#if field.has_heights}<Heights {terrain} measure={field.measure} {camera} />{/if}
<svg class="moving" aria-hidden="true">
  <g {transform}>
    <Traces {faded} {marks} {men} {looks} {scale} />
    <Pieces {men} {props} {looks} {scale} {turn} {ready} {faded} />
    <Gunfire {marks} {scale} />
    <Missiles {marks} {progress} {camera} />
  </g>
</svg>
<UnitTags {field} {men} {props} {marks} {named} {chosen} {looks} {camera} />
<ManTags {men} {marks} {ready} {looks} {camera} />
<Signs {marks} {men} {camera} />
<Labels {marks} {looks} {camera} />

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  /* A layer of its own, so that the terrain is not painted again at each step of a walk. */
  .moving {
    will-change: transform;
  }
</style>
