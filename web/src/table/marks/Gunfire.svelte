<!-- @component Shots in flight and bursts, drawn over the figures. -->
<script lang="ts">
  import type { Mark } from '../../api/types';
  import { mm, placed, through } from '../svg';

  let { marks, scale }: { marks: Mark[]; scale: number } = $props();

  const FLASH = 'M0-10L2.5-4L9-6L5-.5L10 4L3.5 4L2 10L-1.5 4.5L-8 7.5L-5 1L-10-3L-3.5-3.5Z';
  const pixel = $derived(mm(1 / scale));
</script>

{#each marks as mark, index (mark)}
  {#if mark.type === 'shot'}
    {const d = $derived(through([mark.from, mark.to]))}
    <g style:--lag="{(index % 5) * -70}ms">
      <path class="trail" {d} stroke-width={pixel} />
      <path class="tracer" {d} pathLength="100" stroke-width={3 * pixel} />
      <g transform="{placed(mark.to)} scale({pixel * 0.8})"><path class="flash" d={FLASH} /></g>
    </g>
  {:else if mark.type === 'burst'}
    <g transform="{placed(mark.at)} scale({mm(mark.radius) / 10})">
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
