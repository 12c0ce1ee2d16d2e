<!-- @component A toy soldier on his side's base, at the origin and 10 in radius. -->
<script lang="ts">
  import type { Length, Pose } from '../../api/types';
  import { drawingOf } from './figures';
  import type { Look } from './sides';

  type Props = {
    kind: string;
    look: Look;
    facing?: number;
    pose?: Pose;
    /** He is too small to make out, so his base is left bare, with a tick for his facing. */
    distant?: boolean;
    /** How far the table is turned. */
    turn?: number;
    /** The true radius of his base. */
    radius?: Length;
  };
  let {
    kind,
    look,
    facing = 0,
    pose = 'standing',
    distant = false,
    turn = 0,
    radius = 0,
  }: Props = $props();

  /** Thins the outlines of a horse or a gun, which would otherwise grow with its base. */
  const fine = $derived(Math.min(1, 15_000 / radius));
</script>

<g style={look.style} style:--fine={fine}>
  {#if pose === 'down'}
    <use class="fallen" href="#fallen-figure" transform="rotate({facing + 115})" />
  {:else if distant}
    <path class="bare" d={look.base} transform="rotate({-turn})" />
    <path class="bare" d="M0 0V-15" transform="rotate({facing})" />
    <circle r="4" style:fill="var(--plastic)" />
    {#if pose === 'prone'}<path class="bare" d="M0-15V15" transform="rotate({facing})" />{/if}
  {:else}
    <circle cx={1.4 * fine} cy={2 * fine} r={10 + fine} fill="#10200b" opacity="0.35" />
    <g transform="rotate({facing})">
      <path d={look.base} transform={pose === 'prone' ? 'scale(.85)' : undefined} />
      <use href={drawingOf(kind, pose)} />
    </g>
  {/if}
</g>

<style>
  path {
    fill: var(--base);
    stroke: var(--rim);
    stroke-width: calc(1.3px * var(--fine, 1));
    stroke-linejoin: round;
  }

  .bare {
    stroke-width: 2.4;
  }

  .fallen {
    opacity: 0.85;
  }
</style>
