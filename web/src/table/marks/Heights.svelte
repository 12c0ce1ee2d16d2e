<!-- @component How tall each piece of terrain is, written on it once there is room. -->
<script lang="ts">
  import type { Measure, Terrain } from '../../api/types';
  import type { Camera } from '../camera.svelte';
  import { heightsOf } from './labels';
  import Pin from './Pin.svelte';
  import type { PixelBox } from './room';

  type Props = { terrain: Terrain[]; measure: Measure; others?: PixelBox[]; camera: Camera };
  let { terrain, measure, others = [], camera }: Props = $props();
</script>

{#each heightsOf(terrain, measure, others, camera) as { at, text }, index (index)}
  <Pin {at}><span data-words aria-hidden="true">{text}</span></Pin>
{/each}

<style>
  span {
    padding: 0 3px;
    border-radius: 4px;
    background: #fffdf6c8;
    color: var(--ink);
    font-size: 0.65rem;
    font-weight: 600;
    line-height: 1.2;
  }
</style>
