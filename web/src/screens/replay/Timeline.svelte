<!-- @component The scrubber, laid over a chart of the share of its men that each side has left. -->
<script lang="ts">
  import type { SideId } from '../../api/types';
  import { muster, strength } from '../../table/men';
  import type { ReplayPlayer } from './player.svelte';

  let { player }: { player: ReplayPlayer } = $props();

  /** The chart is drawn from this many moments at most. */
  const SAMPLES = 200;
  /** Pixels that a turn's number needs. */
  const LABEL = 16;
  const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];
  let width = $state(0);

  const percent = (moment: number) => (100 * moment) / Math.max(player.last, 1);
  const samples = $derived(
    [...player.moments.entries()]
      .filter(([at]) => at % Math.ceil(player.moments.length / SAMPLES) === 0 || at === player.last)
      .map(([at, { after }]) => ({ at, men: muster(player.field, after) })),
  );
  /** Short turns come close together, so some of them go without a mark. */
  const marked = $derived.by(() => {
    let free = -Infinity;
    return player.chapters.filter(({ turn, start }) => {
      const left = (width * percent(start)) / 100;
      const fits = turn > 0 && left >= free && left + LABEL < width;
      if (fits) free = left + LABEL;
      return fits;
    });
  });

  function course(side: SideId): string {
    const steps = samples.map(({ at, men }) => {
      const { lost, all } = strength(men, side);
      return `H${percent(at)}V${(100 * lost) / Math.max(all, 1)}`;
    });
    return `M0 0${steps.join('')}`;
  }
</script>

<div class="timeline">
  <div class="track" bind:clientWidth={width} aria-hidden="true">
    <span class="past" style:width="{percent(player.at)}%"></span>
    {#each marked as { turn, start } (turn)}
      <span class="turn" style:left="{percent(start)}%">{turn}</span>
    {/each}
    <svg viewBox="0 -12 100 124" preserveAspectRatio="none">
      {#each player.field.sides.keys() as side (side)}
        <path
          d={course(side)}
          style={player.looks(side).style}
          stroke-dasharray={DASHES[side % DASHES.length]}
        />
      {/each}
    </svg>
    <span class="needle" style:left="{percent(player.at)}%"></span>
  </div>
  <input
    type="range"
    aria-label="Place in the battle"
    aria-valuetext="{player.titleOf(player.chapter?.turn ?? 0)}, step {player.at} of {player.last}"
    max={player.last}
    value={player.at}
    oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .timeline {
    position: relative;
    height: clamp(44px, 8dvh, 64px);
    border-radius: 10px;
    background: #1d140e;
    overflow: clip;

    &:has(:focus-visible) {
      outline: 3px solid #2f86eb;
    }
  }

  .track,
  .track > *,
  input {
    position: absolute;
    inset: 0 auto;
    height: 100%;
  }

  /* The unseen thumb stops half its width short of each end. */
  .track {
    inset-inline: 8px;
  }

  .past {
    left: -8px;
    box-sizing: content-box;
    padding-left: 8px;
    background: var(--walnut-light);
  }

  .turn {
    display: flex;
    align-items: end;
    padding-left: 3px;
    border-left: 1px solid var(--walnut-line);
    color: var(--line);
    font-size: 0.72rem;
  }

  svg {
    width: 100%;
  }

  path {
    fill: none;
    stroke: var(--plastic);
    stroke-width: 2.5;
    vector-effect: non-scaling-stroke;
  }

  .needle {
    width: 6px;
    border-radius: 3px;
    background: var(--brass);
    box-shadow: 0 0 0 1px #000;
    translate: -50%;
  }

  input {
    width: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
    touch-action: none;
  }
</style>
