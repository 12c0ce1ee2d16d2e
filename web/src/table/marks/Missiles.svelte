<!-- @component Missiles that fly in an arc and then roll, and spells that spread. -->
<script lang="ts">
  import type { Mark, Point } from '../../api/types';
  import type { Camera } from '../camera.svelte';
  import { between, clamp, distance, heading, minus, plus, times, turned } from '../geometry';
  import { wobble } from '../shapes';
  import { mm, placed, through } from '../svg';
  import { marksOf } from './marks';

  type Ball = Extract<Mark, { type: 'ball' }>;

  /** `progress` runs from 0 to 1 as the event happens. */
  let { marks, progress, camera }: { marks: Mark[]; progress: number; camera: Camera } = $props();

  const id = $props.id();
  /** In millimetres. A ball keeps its true size, unless that would be too small to see. */
  const radius = $derived(Math.max(6.35, mm(5.5 / camera.scale)));
  const TRAILS: Record<string, string> = { fireball: '#ff8a2a', lightning: '#aef3ff' };

  /** The share of its time that a missile spends in the air. */
  const airborne = ({ lands, stops }: Ball) => (distance(lands, stops) > 0 ? 0.62 : 1);

  /** Height is shown as a lift up the screen, away from the missile's shadow. */
  function aloft({ from, lands }: Ball, share: number): Point {
    const height = 0.8 * share * (1 - share) * distance(from, lands) * camera.scale;
    return plus(between(from, lands, share), camera.stride([0.35 * height, -height]));
  }

  function trail(ball: Ball, share: number): Point[] {
    const aside = times(turned(minus(ball.lands, ball.from), 90), 0.05);
    return Array.from({ length: 17 }, (_, step) => {
      const at = aloft(ball, (share * step) / 16);
      if (ball.kind !== 'lightning' || step % 16 === 0) return at;
      return plus(at, times(aside, (step % 2 ? 1 : -1) * wobble(at)));
    });
  }
</script>

{#each marksOf(marks, 'ball') as ball (ball)}
  {const { kind, from, lands, stops } = $derived(ball)}
  {const flown = $derived(Math.min(progress / airborne(ball), 1))}
  {const rolled = $derived(clamp((progress - airborne(ball)) / (1 - airborne(ball) || 1), 0, 1))}
  {const at = $derived(flown < 1 ? aloft(ball, flown) : between(lands, stops, rolled))}
  {const size = $derived(radius * (1 + 3.2 * flown * (1 - flown)))}
  <g data-ball={kind} color={TRAILS[kind] ?? '#fffaf0'}>
    <path class={['trail', kind]} d={through(trail(ball, flown))} />
    {#if kind === 'arrow'}
      {const aim = $derived(heading(aloft(ball, flown - 0.02), at))}
      <g transform="{placed(at)} rotate({aim}) scale({radius / 6})">
        <path d="M0 4V24" stroke="#3d2510" stroke-width="2" />
        <path d="M0-1L3 7H-3ZM0 18L3.4 26L0 24L-3.4 26Z" fill="#fff" stroke="#15130d" />
      </g>
    {:else}
      {#if flown < 1}
        <circle transform={placed(between(from, lands, flown))} r={radius} fill="#10200b66" />
      {:else}
        <path class="furrow" d={through([lands, at])} stroke-width={2 * radius} />
        <circle
          class="dust"
          transform={placed(lands)}
          r={radius * (1 + 4 * rolled)}
          opacity={1 - rolled}
        />
      {/if}
      <g transform="{placed(at)} rotate({progress * 900}) scale({size / 10})">
        {#if TRAILS[kind]}
          <circle r="19" fill="currentColor" opacity="0.35" />
          <path
            d="M0-17L4-8L14-10L9-1L16 7L6 7L3 17L-3 8L-13 12L-9 2L-17-5L-6-6Z"
            fill="currentColor"
          />
          <circle r="7" fill="#fffbd0" />
        {:else}
          <use href="#boulder" color="#b0afab" transform="scale(1.1)" />
        {/if}
      </g>
    {/if}
  </g>
{/each}

{#each marksOf(marks, 'glow') as { kind, at, radius }, index (index)}
  <g class={kind} data-glow={kind}>
    <radialGradient id="{id}-{index}">
      <stop offset="0" stop-color="currentColor" stop-opacity="0.55" />
      <stop offset="0.9" stop-color="currentColor" stop-opacity="0.25" />
      <stop offset="1" stop-color="currentColor" stop-opacity="0.85" />
    </radialGradient>
    <g transform="{placed(at)} scale({mm(radius) * progress}) rotate({progress * 40})">
      <circle r="1" fill="url(#{id}-{index})" />
      <circle class="rays" r="0.5" pathLength="24" />
    </g>
  </g>
{/each}

<style>
  .trail,
  .furrow,
  .rays {
    fill: none;
    stroke: currentColor;
  }

  .trail {
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-dasharray: 1 7;
    vector-effect: non-scaling-stroke;
  }

  .trail.arrow {
    stroke-width: 1.5;
    opacity: 0.7;
  }

  .trail.lightning {
    stroke-dasharray: none;
  }

  .furrow {
    stroke: #4d371dbb;
    stroke-linecap: round;
  }

  .dust {
    fill: currentColor;
  }

  .light {
    color: #fff7ae;
  }

  .darkness {
    color: #1e0f38;
  }

  .rays {
    stroke-dasharray: 0.7 1.3;
    opacity: 0.3;
  }
</style>
