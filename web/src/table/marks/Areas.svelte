<!-- @component Shaded areas. Those of one tone merge into a single wash with a single outline. -->
<script lang="ts">
  import type { Mark, Size, Tone } from '../../api/types';
  import Patch from '../art/Patch.svelte';
  import { shrunk } from '../shapes';
  import { mm } from '../svg';
  import { marksOf, TONES } from './marks';

  let { marks, size, scale }: { marks: Mark[]; size: Size; scale: number } = $props();

  const id = $props.id();
  const areas = $derived(marksOf(marks, 'area'));
  const tones = $derived(new Set<Tone>(areas.map(({ tone }) => tone)));
</script>

{#each tones as tone (tone)}
  {const shapes = $derived(areas.filter((area) => area.tone === tone).map(({ shape }) => shape))}
  <mask id="{id}-{tone}">
    {#each shapes as shape (shape)}<Patch
        {shape}
        paint={tone === 'faint' ? '#888' : '#eee'}
      />{/each}
    {#each shapes as shape (shape)}
      <Patch shape={shrunk(shape, 2 / scale)} paint={tone === 'faint' ? '#222' : '#3c3c3c'} />
    {/each}
  </mask>
  <rect
    y={-mm(size.depth)}
    width={mm(size.width)}
    height={mm(size.depth)}
    fill={TONES[tone]}
    mask="url(#{id}-{tone})"
  />
{/each}
