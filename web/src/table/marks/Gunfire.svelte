<!-- @component Shots in flight and bursts, drawn over the figures. -->
<script lang="ts">
  import type { Mark } from '../../api/types';
  import type { Camera } from '../camera.svelte';
  import { CHEST, pinned, taut } from './lay';

  let { marks, camera }: { marks: Mark[]; camera: Camera } = $props();

  const FLASH = 'M0-10L2.5-4L9-6L5-.5L10 4L3.5 4L2 10L-1.5 4.5L-8 7.5L-5 1L-10-3L-3.5-3.5Z';
</script>

{#each marks as mark, index (mark)}
  {#if mark.type === 'shot'}
    {const d = $derived(taut(camera, mark.from, mark.to, CHEST))}
    <g style:--lag="{(index % 5) * -70}ms">
      <path class="trail" {d} />
      <path class="tracer" {d} pathLength="100" stroke-width="3" />
      <g transform="{pinned(camera.toScreen(mark.to, CHEST))} scale(0.8)">
        <path class="flash" d={FLASH} />
      </g>
    </g>
  {:else if mark.type === 'burst'}
    {const radius = $derived(mark.radius * camera.lens.scaleAt(mark.at))}
    <g transform="{pinned(camera.toScreen(mark.at, CHEST))} scale({radius / 10})">
      <g class="burst">
        <circle r="10" fill="#ff8a2a66" />
        <path d={FLASH} fill="#ff7a22" />
        <path d={FLASH} fill="#ffe66b" transform="rotate(30) scale(.6)" />
      </g>
    </g>
  {/if}
{/each}

<style>
  .trail {
    stroke: #fff3b088;
  }

  .tracer {
    stroke: #ffe66b;
    stroke-linecap: round;
    stroke-dasharray: 7 200;
    animation: fly 380ms var(--lag) linear infinite;
  }

  .flash {
    fill: #ffd23e;
    animation: swell 380ms var(--lag) ease-out infinite;
  }

  .burst {
    animation: swell 450ms ease-out;
  }

  @keyframes fly {
    to {
      stroke-dashoffset: -96;
    }
  }

  @keyframes swell {
    from {
      scale: 0.1;
    }
  }
</style>
