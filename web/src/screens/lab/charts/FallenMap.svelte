<!-- @component The table, with a dot that is larger where more figures fell. -->
<script lang="ts">
  import type { Fallen, Battlefield } from '../../../api/types';
  import Tabletop from '../../../table/Tabletop.svelte';
  import { circle, mm } from '../../../table/svg';

  let { fallen, field }: { fallen: Fallen; field: Battlefield } = $props();

  let whose = $state<number | null>(null);
  const [width, depth] = $derived([mm(field.size.width), mm(field.size.depth)]);
  const rim = $derived(Math.max(width, depth) / 40);

  const dots = $derived.by(() => {
    const sides = fallen.sides.filter((_, side) => whose === null || side === whose);
    const counts = Array.from({ length: fallen.columns * fallen.rows }, (_, square) =>
      sides.reduce((sum, side) => sum + (side[square] ?? 0), 0),
    );
    const [most, size] = [Math.max(...counts), mm(fallen.square)];
    const dot = (count: number, square: number) => {
      const [column, row] = [square % fallen.columns, Math.floor(square / fallen.columns)];
      // Its area stands for the count.
      const radius = size * 0.7 * Math.sqrt(count / most);
      return count > 0 ? circle((column + 0.5) * size, -(row + 0.5) * size, radius) : '';
    };
    return counts.map(dot).join('');
  });
</script>

<svg
  viewBox="{-rim} {-depth - rim} {width + 2 * rim} {depth + 2 * rim}"
  role="img"
  aria-label="A map of where figures fell"
>
  <Tabletop {field} terrain={field.terrain} places="outlined" />
  <rect y={-depth} {width} height={depth} />
  <path d={dots} />
</svg>
<div>
  <small>The larger the dot, the more fell there.</small>
  <select aria-label="Whose losses" bind:value={whose}>
    <option value={null}>Every side</option>
    {#each field.sides as { name }, side (side)}<option value={side}>{name}</option>{/each}
  </select>
</div>

<style>
  svg {
    width: 100%;
    max-height: 70dvh;
  }

  rect {
    fill: #fbf4e266;
  }

  path {
    fill: #a3150b;
  }

  div {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
  }

  select {
    flex: none;
    max-width: 50%;
  }
</style>
