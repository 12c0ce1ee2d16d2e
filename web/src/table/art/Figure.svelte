<!-- @component A toy soldier on his side's base, at the origin and 10 in radius. -->
<script lang="ts">
  import type { Pose } from '../../api/types';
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
  };
  let { kind, look, facing = 0, pose = 'standing', distant = false, turn = 0 }: Props = $props();
</script>

<g style={look.style}>
  {#if pose === 'down'}
    <use class="fallen" href="#fallen-figure" transform="rotate({facing + 115})" />
  {:else if distant}
    <path class="bare" d={look.base} transform="rotate({-turn})" />
    <path class="bare" d="M0 0V-15" transform="rotate({facing})" />
    <circle r="4" style:fill="var(--plastic)" />
    {#if pose === 'prone'}<path class="bare" d="M0-15V15" transform="rotate({facing})" />{/if}
  {:else}
    <circle cx="1.4" cy="2" r="11" fill="#10200b" opacity="0.35" />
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
    stroke-width: 1.3;
    stroke-linejoin: round;
  }

  .bare {
    stroke-width: 2.4;
  }

  .fallen {
    opacity: 0.85;
  }
</style>
