<!-- @component A toy soldier on his side's base, at the origin and 10 in radius. -->
<script lang="ts">
  import type { Length, Pose } from '../../api/types';
  import { drawingsOf, statureOf, SYMBOLS } from './figures';
  import Profile from './Profile.svelte';
  import type { Look } from './sides';

  type Props = {
    kind: string;
    look: Look;
    traits?: string[];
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
    traits = [],
    facing = 0,
    pose = 'standing',
    distant = false,
    turn = 0,
    radius = 0,
  }: Props = $props();

  /** Thins the outlines of a horse or a gun, which would otherwise grow with its base. */
  const fine = $derived(Math.min(1, 15_000 / radius));
  /** The kinds that have signs are those whose flanks matter, so their bases also have a prow. */
  const sign = $derived(SYMBOLS.get(kind)?.sign);
  const profile = $derived(SYMBOLS.get(kind)?.profile);
</script>

<g style={look.style} style:--fine={fine}>
  {#if pose === 'down' && profile}
    <!-- What has been knocked over is seen from its side. -->
    {const { across, up, parts } = $derived(profile)}
    <g
      class="fallen"
      transform="rotate({facing + 115}) scale({22 / Math.max(across, up)}) translate({-across /
        2} {-up / 2})"
    >
      <Profile {parts} />
    </g>
  {:else if pose === 'down'}
    <use class="fallen" href="#fallen-figure" transform="rotate({facing + 115})" />
  {:else if distant && sign}
    <g transform="rotate({facing})">
      <path class="prow" d="M-8-7L0-18L8-7Z" />
      <path class="bare" d={look.base} />
      <path class="sign" d={sign} />
    </g>
  {:else if distant}
    <path class="bare" d={look.base} transform="rotate({-turn})" />
    <path class="bare" d="M0 0V-15" transform="rotate({facing})" />
    <circle r="4" style:fill="var(--plastic)" />
    {#if pose === 'prone'}<path class="bare" d="M0-15V15" transform="rotate({facing})" />{/if}
  {:else}
    <circle cx={1.4 * fine} cy={2 * fine} r={10 + fine} fill="#10200b" opacity="0.35" />
    <g transform="rotate({facing})">
      {#if sign}<path class="prow" d="M{-6.5 * fine}-8L0 {-10 - 6.5 * fine}L{6.5 * fine}-8Z" />{/if}
      <path d={look.base} transform={pose === 'prone' ? 'scale(.85)' : undefined} />
      {#each drawingsOf(kind, pose, traits) as { href, transform } (href)}
        <use {href} transform="scale({statureOf(traits)}) {transform ?? ''}" />
      {/each}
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

  .prow {
    fill: var(--brass);
    stroke: #241708;
    stroke-width: calc(0.8px * var(--fine, 1));
  }

  .sign {
    fill: none;
    stroke-width: 3;
    stroke-linecap: round;
  }

  .fallen {
    opacity: 0.85;
  }
</style>
