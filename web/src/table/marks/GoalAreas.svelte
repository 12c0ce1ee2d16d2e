<!-- @component A scenario's areas, laid on the ground and tinted for whoever wants them. -->
<script lang="ts">
  import type { Battlefield, GoalLine } from '../../api/types';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import { CHALK, tintOf } from '../places';
  import { cloth, patch } from './lay';

  type Props = { field: Battlefield; goals: GoalLine[]; looks: Looks; camera: Camera };
  let { field, goals, looks, camera }: Props = $props();

  const clip = $props.id();
</script>

<clipPath id={clip}><path d={cloth(camera, field.size)} /></clipPath>
<g clip-path="url(#{clip})">
  {#each field.areas as { id, shape } (id)}
    {const d = $derived(patch(camera, shape))}
    {const tint = $derived(tintOf(id, goals, field, looks))}
    <g data-area={id} class={{ wanted: tint }} color={tint ?? CHALK}>
      <path class="wash" {d} />
      <path class="rim" {d} />
    </g>
  {/each}
</g>

<style>
  .wash {
    fill: currentColor;
    fill-opacity: 0.1;
    stroke: #231a1266;
    stroke-width: 4.5;
  }

  .wanted .wash {
    fill-opacity: 0.3;
  }

  .rim {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.5;
    stroke-dasharray: 9 6;
  }
</style>
