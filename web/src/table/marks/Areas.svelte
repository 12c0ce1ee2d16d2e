<!-- @component Shaded areas. Those of one tone merge into a single wash with a single outline,
  but a faint one inside another is a band of it, and keeps its own. -->
<script lang="ts">
  import type { Mark, Shape, Size, Tone } from '../../api/types';
  import type { Camera } from '../camera.svelte';
  import { between, boxAround } from '../geometry';
  import { contains, extremes, shrunk } from '../shapes';
  import { cloth, patch } from './lay';
  import { marksOf, TONES } from './marks';

  let { marks, size, camera }: { marks: Mark[]; size: Size; camera: Camera } = $props();

  const id = $props.id();
  const areas = $derived(marksOf(marks, 'area'));
  const tones = $derived(new Set<Tone>(areas.map(({ tone }) => tone)));

  /** Bands share edges, so the inner one's corners are drawn in a little before they are tried. */
  function within(inner: Shape, outer: Shape) {
    const corners = extremes(inner);
    const { middle } = boxAround(corners);
    return corners.every((corner) => contains(outer, between(corner, middle, 0.02)));
  }

  /** Faint areas that lie inside the same number of others make one wash. */
  function washes(tone: Tone): Shape[][] {
    const shapes = areas.filter((area) => area.tone === tone).map(({ shape }) => shape);
    if (tone !== 'faint') return [shapes];
    const depths = shapes.map(
      (shape) => shapes.filter((other) => within(shape, other) && !within(other, shape)).length,
    );
    return [...new Set(depths)].map((depth) => shapes.filter((_, nth) => depths[nth] === depth));
  }
</script>

{#each tones as tone (tone)}
  {#each washes(tone) as shapes, wash (wash)}
    <mask id="{id}-{tone}-{wash}" maskUnits="userSpaceOnUse">
      {#each shapes as shape (shape)}
        <path d={patch(camera, shape)} fill={tone === 'faint' ? '#bbb' : '#eee'} />
      {/each}
      {#each shapes as shape (shape)}
        <path
          d={patch(camera, shrunk(shape, 2 / camera.scale))}
          fill={tone === 'faint' ? '#222' : '#3c3c3c'}
        />
      {/each}
    </mask>
    <path d={cloth(camera, size)} fill={TONES[tone]} mask="url(#{id}-{tone}-{wash})" />
  {/each}
{/each}
