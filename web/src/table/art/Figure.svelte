<!-- @component A toy soldier on his side's base, at the origin and 10 in radius. -->
<script lang="ts">
  import { drawingOf } from './figures';
  import type { Look } from './sides';

  type Props = { kind: string; look: Look; facing?: number; down?: boolean };
  let { kind, look, facing = 0, down = false }: Props = $props();
</script>

<g style={look.style}>
  {#if down}
    <use class="fallen" href="#fallen-figure" transform="rotate({facing + 115})" />
  {:else}
    <circle cx="1.4" cy="2" r="11" fill="#10200b" opacity="0.35" />
    <g transform="rotate({facing})">
      <path d={look.base} />
      <use href={drawingOf(kind)} />
    </g>
  {/if}
</g>

<style>
  path {
    fill: var(--deep);
    stroke: var(--rim);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }

  .fallen {
    opacity: 0.85;
  }
</style>
