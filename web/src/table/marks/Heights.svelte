<!-- @component How tall each piece of terrain is, written on it once there is room. -->
<script lang="ts">
  import type { Measure, Terrain } from '../../api/types';
  import type { Camera } from '../camera.svelte';
  import { along, boxAround, heightInWords } from '../geometry';
  import { extremes } from '../shapes';
  import Pin from './Pin.svelte';

  let { terrain, measure, camera }: { terrain: Terrain[]; measure: Measure; camera: Camera } =
    $props();

  /** The pixels that a piece must span to carry a label. A thin one must show at both ends of it. */
  const ROOM = { disc: 38, polygon: 38, strip: 80 };

  const labels = $derived(
    terrain
      .filter(({ height }) => height > 0)
      .map(({ shape, height }) => {
        const { middle, span } = boxAround(extremes(shape));
        const at = shape.type === 'strip' ? (along(shape.line, 0.5)?.at ?? middle) : middle;
        return {
          at,
          leastScale: ROOM[shape.type] / Math.max(...span),
          text: heightInWords(height, measure),
        };
      }),
  );
</script>

{#each labels as { at, leastScale, text }, index (index)}
  {#if camera.scale >= leastScale}
    <Pin at={camera.toScreen(at)}><span aria-hidden="true">↕{text}</span></Pin>
  {/if}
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
