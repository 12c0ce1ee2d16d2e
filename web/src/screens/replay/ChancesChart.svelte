<!-- @component Each side's chances of winning, turn by turn. -->
<script lang="ts">
  import type { Review } from '../../api/types';
  import Badge from '../../table/art/Badge.svelte';
  import type { ReplayPlayer } from './player.svelte';
  import { percent } from '../../widgets/percent';

  let { player, review }: { player: ReplayPlayer; review: Review } = $props();

  const [LEFT, WIDTH, HEIGHT] = [34, 256, 76];
  const x = (place: number) => LEFT + (WIDTH * place) / Math.max(review.chances.length - 1, 1);
  const y = (chance: number) => 8 + HEIGHT * (1 - chance);

  const isAtEnd = $derived(player.at === player.last);
  const now = $derived(
    Math.max(
      review.chances.findLastIndex(({ turn }) =>
        turn === null ? isAtEnd : turn <= (player.chapter?.turn ?? 0),
      ),
      0,
    ),
  );
  const { turn, sides } = $derived(review.chances[now] ?? { turn: null, sides: [] });
  const described = $derived(
    review.sides
      .map(
        (name, side) =>
          `${name}: ${review.chances.map((it) => percent(it.sides[side] ?? 0)).join(', ')}`,
      )
      .join('. '),
  );
</script>

<figure>
  <svg viewBox="0 0 300 92" role="img" aria-label="Chances of winning, turn by turn. {described}">
    {#each [0, 0.5, 1] as chance (chance)}
      <line x1={LEFT} x2={LEFT + WIDTH} y1={y(chance)} y2={y(chance)} />
      <text x={LEFT - 4} y={y(chance) + 3}>{percent(chance)}</text>
    {/each}
    <line class="now" x1={x(now)} x2={x(now)} y1={y(1)} y2={y(0)} />
    {#each review.sides.keys() as side (side)}
      {const points = $derived(
        review.chances.map((it, place) => `${x(place)},${y(it.sides[side] ?? 0)}`).join(' '),
      )}
      <g style={player.looks(side).style}>
        <polyline class="edge" {points} />
        <polyline {points} />
      </g>
    {/each}
  </svg>
  <figcaption>
    <b>{turn === null ? 'At the end' : player.titleOf(turn)}</b>
    {#each review.sides as name, side (side)}
      <span><Badge look={player.looks(side)} size={14} /> {name} {percent(sides[side] ?? 0)}</span>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
  }

  svg {
    display: block;
    width: 100%;
    max-height: 9rem;
  }

  line {
    stroke: var(--line);
  }

  .now {
    stroke: var(--ink);
    stroke-dasharray: 3 2;
  }

  text {
    fill: var(--ink);
    font-size: 10px;
    text-anchor: end;
  }

  polyline {
    fill: none;
    stroke: var(--plastic);
    stroke-width: 2.5;
    stroke-linejoin: round;

    &.edge {
      stroke: var(--deep);
      stroke-width: 4;
    }
  }

  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    font-size: 0.85rem;
  }
</style>
