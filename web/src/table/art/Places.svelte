<!-- @component A scenario's areas and the names of its things, chalked on a table that is seen from the south. -->
<script lang="ts">
  import type { Battlefield, Point, Prop, Shape } from '../../api/types';
  import { boxAround, clamp } from '../geometry';
  import { CHALK, LONGEST_PLACE_NAME, thingsOf } from '../places';
  import { extremes, outlines } from '../shapes';
  import { shorten } from '../shorten';
  import { mm, placed, through } from '../svg';

  let { field, props, named }: { field: Battlefield; props: Prop[]; named: boolean } = $props();

  const { width, depth } = $derived(field.size);
  const letter = $derived(Math.max(width, depth) / 30);
  const names = $derived([
    ...field.areas.map(({ name, shape }) => ({ name, at: headOf(shape) })),
    ...thingsOf(field, props).map(({ name, at: [x, y] }) => ({
      name,
      at: [x, y - letter] satisfies Point,
    })),
  ]);

  /** Figures would cover a name in the middle of a small area, so it goes above that. */
  function headOf(shape: Shape): Point {
    const { middle, most, span } = boxAround(extremes(shape));
    return Math.max(...span) > 8 * letter ? middle : [middle[0], most[1] + 0.7 * letter];
  }

  /** A name slides to stay whole at the table's edge. Its width is guessed. */
  function within([x, y]: Point, text: string): Point {
    const half = 0.3 * letter * text.length;
    return [clamp(x, half, width - half), clamp(y, 0.7 * letter, depth - 0.7 * letter)];
  }
</script>

{#each field.areas as { id, shape } (id)}
  <path
    data-area={id}
    d={outlines(shape)
      .map((ring) => `${through(ring)}Z`)
      .join('')}
    fill={CHALK}
    fill-opacity="0.16"
    stroke={CHALK}
    stroke-width={mm(letter) / 8}
    stroke-dasharray="{mm(letter) / 2} {mm(letter) / 3}"
  />
{/each}
{#each named ? names : [] as { name, at }, index (index)}
  {const text = $derived(shorten(name, LONGEST_PLACE_NAME))}
  <text transform={placed(within(at, text))} font-size={mm(letter)} fill={CHALK}>{text}</text>
{/each}

<style>
  text {
    stroke: #231a12b0;
    stroke-width: 0.2em;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>
