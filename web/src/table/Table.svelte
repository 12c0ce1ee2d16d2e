<!-- @component The map: draws a scene and its marks through a camera. It handles no input. -->
<script lang="ts">
  import type { Field, Mark, Prop, UnitId } from '../api/types';
  import type { Looks } from './art/sides';
  import type { Camera } from './camera.svelte';
  import Ground from './Ground.svelte';
  import Areas from './marks/Areas.svelte';
  import Gunfire from './marks/Gunfire.svelte';
  import Labels from './marks/Labels.svelte';
  import Traces from './marks/Traces.svelte';
  import UnitTags from './marks/UnitTags.svelte';
  import type { Man } from './men';
  import Pieces from './Pieces.svelte';

  type Props = {
    field: Field;
    men: Man[];
    props: Prop[];
    marks: Mark[];
    /** The units that a tap would do something to. */
    named: UnitId[];
    chosen: UnitId | null;
    looks: Looks;
    camera: Camera;
  };
  let { field, men, props, marks, named, chosen, looks, camera }: Props = $props();

  const { scale, turn, transform } = $derived(camera);
</script>

<svg aria-hidden="true">
  <g {transform}>
    <Ground {field} />
    <Areas {marks} size={field.size} {scale} />
  </g>
</svg>
<svg class="moving" aria-hidden="true">
  <g {transform}>
    <Traces {marks} {men} {looks} {scale} />
    <Pieces {men} {props} {looks} {scale} {turn} />
    <Gunfire {marks} {scale} />
  </g>
</svg>
<UnitTags {field} {men} {props} {marks} {named} {chosen} {looks} {camera} />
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
