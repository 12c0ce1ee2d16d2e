<!-- @component A side's share of the wins at each value of a number, with its interval. -->
<script lang="ts">
  import type { Variable, Trial } from '../../../api/types';
  import { percent } from '../../../widgets/percent';

  type Props = { side: string; dial: Variable; trials: Trial[]; aim: number; aimLabel: string };
  let { side, dial, trials, aim, aimLabel }: Props = $props();

  const [HEIGHT, TOP, BOTTOM, LEFT, INSET, LABEL_WIDTH] = [260, 10, 236, 42, 16, 30];

  let width = $state(300);
  const decided = $derived(trials.filter(({ share }) => share.of > 0));
  const [least, most] = $derived([trials[0]?.value ?? 0, trials.at(-1)?.value ?? 0]);

  function x(value: number): number {
    const along = most > least ? (value - least) / (most - least) : 0.5;
    return LEFT + INSET + along * (width - LEFT - 2 * INSET);
  }

  const y = (rate: number) => BOTTOM - rate * (BOTTOM - TOP);

  /** The values that have room for a label. */
  const ticks = $derived(
    trials.reduce<number[]>(
      (kept, { value }) =>
        kept.every((other) => x(value) - x(other) >= LABEL_WIDTH) ? [...kept, value] : kept,
      [],
    ),
  );
</script>

{#if decided.length > 0}
  <figure bind:clientWidth={width}>
    <figcaption>Decided battles won by {side}</figcaption>
    <svg height={HEIGHT} role="img" aria-label="A chart of the table of values below">
      {#each [0, 0.25, 0.5, 0.75, 1] as rate (rate)}
        <line class="grid" x1={LEFT} x2={width} y1={y(rate)} y2={y(rate)} />
        <text x={LEFT - 6} y={y(rate) + 4} text-anchor="end">{percent(rate)}</text>
      {/each}
      <line class="aim" x1={LEFT} x2={width} y1={y(aim)} y2={y(aim)} />
      <text x={width} y={y(aim) + 15} text-anchor="end">{aimLabel}</text>
      {#each ticks as value (value)}
        <text x={x(value)} y={BOTTOM + 18} text-anchor="middle">{value}</text>
      {/each}
      <polyline points={decided.map((it) => `${x(it.value)},${y(it.share.rate)}`).join(' ')} />
      {#each decided as { value, share } (value)}
        <path d="M{x(value) - 4} {y(share.ci95[0])}h8m-4 0V{y(share.ci95[1])}m-4 0h8" />
        <circle class={{ now: value === dial.value }} cx={x(value)} cy={y(share.rate)} r="4.5" />
      {/each}
    </svg>
    <small>{dial.label}. It is {dial.value} now.</small>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    grid-template-columns: 100%;
  }

  figcaption {
    font-weight: 600;
  }

  svg {
    width: 100%;
  }

  text {
    fill: var(--ink-soft);
    font-size: 0.8rem;
  }

  small {
    text-align: center;
  }

  .grid {
    stroke: var(--paper-dark);
  }

  .aim {
    stroke: var(--ink-soft);
    stroke-dasharray: 5 4;
  }

  polyline,
  path {
    fill: none;
    stroke: var(--go);
    stroke-width: 2;
  }

  circle {
    fill: var(--go);
  }

  .now {
    fill: var(--brass);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
