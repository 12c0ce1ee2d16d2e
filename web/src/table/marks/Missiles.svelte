<!-- @component Missiles that fly in an arc and then roll, and spells that spread. -->
<script lang="ts">
  import type { Mark, Point } from '../../api/types';
  import type { Camera, Pixel } from '../camera.svelte';
  import { between, clamp, distance, minus, plus, times, turned } from '../geometry';
  import { wobble } from '../shapes';
  import { aloft, hoop, joined, pinned, pointing, trail } from './lay';
  import { marksOf } from './marks';

  type Ball = Extract<Mark, { type: 'ball' }>;

  /** `progress` runs from 0 to 1 as the event happens. */
  let { marks, progress, camera }: { marks: Mark[]; progress: number; camera: Camera } = $props();

  const id = $props.id();
  const RADIUS = 6350;
  const TRAILS: Record<string, string> = { fireball: '#ff8a2a', lightning: '#aef3ff' };

  /** In pixels. A ball keeps its true size, unless that would be too small to see, or fill the view. */
  const radiusAt = (at: Point) => clamp(RADIUS * camera.lens.scaleAt(at), 5.5, 26);

  /** The share of its time that a missile spends in the air. */
  const airborne = ({ lands, stops }: Ball) => (distance(lands, stops) > 0 ? 0.62 : 1);

  const flying = ({ from, lands }: Ball, share: number) =>
    aloft(camera, [from, lands], share, 0.8 * share * (1 - share) * distance(from, lands));

  function wake(ball: Ball, share: number): Pixel[] {
    const aside = times(turned(minus(flying(ball, 1), flying(ball, 0)), 90), 0.05);
    return Array.from({ length: 17 }, (_, step) => {
      const at = flying(ball, (share * step) / 16);
      if (ball.kind !== 'lightning' || step % 16 === 0) return at;
      return plus(at, times(aside, (step % 2 ? 1 : -1) * wobble(at)));
    });
  }

  function rays(at: Point, radius: number): string {
    const tip = (degrees: number) => plus(at, turned([radius, 0], degrees - progress * 40));
    const ray = (_: unknown, nth: number) => trail(camera, [at, tip(nth * 30), tip(nth * 30 + 10)]);
    return Array.from({ length: 12 }, ray).join('');
  }
</script>

{#each marksOf(marks, 'ball') as ball (ball)}
  {const { kind, from, lands, stops } = $derived(ball)}
  {const flown = $derived(Math.min(progress / airborne(ball), 1))}
  {const rolled = $derived(clamp((progress - airborne(ball)) / (1 - airborne(ball) || 1), 0, 1))}
  {const over = $derived(flown < 1 ? between(from, lands, flown) : between(lands, stops, rolled))}
  {const at = $derived(flown < 1 ? flying(ball, flown) : camera.toScreen(over, RADIUS))}
  {const radius = $derived(radiusAt(over))}
  {const size = $derived(radius * (1 + 3.2 * flown * (1 - flown)))}
  {const blot = (at: Point, widths: number) =>
    hoop(camera, at, (widths * radius) / camera.lens.scaleAt(over))}
  <g data-ball={kind} color={TRAILS[kind] ?? '#fffaf0'}>
    <path class={['trail', kind]} d={joined(wake(ball, flown))} />
    {#if kind === 'arrow'}
      <g transform="{pointing(flying(ball, flown - 0.02), at)} scale({radius / 6})">
        <path d="M0 4V24" stroke="#3d2510" stroke-width="2" />
        <path d="M0-1L3 7H-3ZM0 18L3.4 26L0 24L-3.4 26Z" fill="#fff" stroke="#15130d" />
      </g>
    {:else}
      {#if flown < 1}
        <path d={blot(over, 1)} fill="#10200b66" />
      {:else}
        <path class="furrow" d={trail(camera, [lands, over])} stroke-width={2 * radius} />
        <path class="dust" d={blot(lands, 1 + 4 * rolled)} opacity={1 - rolled} />
      {/if}
      <g transform="{pinned(at)} rotate({progress * 900}) scale({size / 10})">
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
    <path d={hoop(camera, at, radius * progress)} fill="url(#{id}-{index})" />
    <path class="rays" d={rays(at, radius * progress)} />
  </g>
{/each}

<style>
  .trail,
  .furrow {
    fill: none;
    stroke: currentColor;
  }

  .trail {
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-dasharray: 1 7;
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
    fill: currentColor;
    opacity: 0.3;
  }
</style>
