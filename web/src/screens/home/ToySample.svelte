<!-- @component A few of the first side's toys, close up, to show what a game is played with. -->
<script lang="ts">
  import type { Battlefield } from '../../api/types';
  import Figure from '../../table/art/Figure.svelte';
  import { looksOf } from '../../table/art/sides';

  let { field }: { field: Battlefield } = $props();

  const FEWEST = 3;
  const SPACING = 33;

  /** The biggest of each unit, and then any others, to make up the number. */
  const toys = $derived.by(() => {
    const own = field.figures.filter(({ unit }) => field.units[unit]?.side === 0);
    const bySize = own.toSorted((a, b) => b.radius - a.radius);
    const leaders = own.filter((it) => it === bySize.find(({ unit }) => unit === it.unit));
    const others = own.filter((it) => !leaders.includes(it));
    return [...leaders, ...others].slice(0, Math.max(leaders.length, FEWEST));
  });
</script>

<svg viewBox="-70 -28 140 56" aria-hidden="true">
  {#each toys as { kind, traits }, place (place)}
    {const across = $derived(
      (place - (toys.length - 1) / 2) * SPACING * (toys.length > FEWEST ? 1 : 1.3),
    )}
    <g
      transform="translate({across} {place % 2 ? 7 : 0}) scale({toys.length > FEWEST
        ? 1.25
        : 1.45})"
    >
      <Figure {kind} {traits} look={looksOf(field.sides)(0)} facing={25} />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    border-radius: 10px 10px 0 0;
    background: radial-gradient(#8fb665, #5d8a45);
  }
</style>
