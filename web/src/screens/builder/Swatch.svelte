<!-- @component A small picture of some terrain, on felt. -->
<script lang="ts">
  import type { Terrain as Piece } from '../../api/types';
  import Terrain from '../../table/art/Terrain.svelte';
  import { boxAround } from '../../table/geometry';
  import { extremes } from '../../table/shapes';
  import { mm } from '../../table/svg';

  let { pieces }: { pieces: Piece[] } = $props();

  const { least, most, span } = $derived(boxAround(pieces.flatMap(({ shape }) => extremes(shape))));
  const rim = $derived(mm(Math.max(...span)) / 12);
  const box = $derived([
    mm(least[0]) - rim,
    -mm(most[1]) - rim,
    ...span.map((side) => mm(side) + 2 * rim),
  ]);
</script>

<svg viewBox={box.join(' ')} aria-hidden="true">
  {#each pieces as { kind, shape }, index (index)}<Terrain {kind} shapes={[shape]} />{/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 44px;
    background: #6b9550;
  }
</style>
