<!-- @component Words and counters, which keep their size however far away the table is. -->
<script lang="ts">
  import type { Mark } from '../../api/types';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import type { Label } from './labels';
  import { marksOf } from './marks';
  import Pin from './Pin.svelte';

  type Props = { labels: Label[]; marks: Mark[]; looks: Looks; camera: Camera };
  let { labels, marks, looks, camera }: Props = $props();
</script>

{#each marksOf(marks, 'counter') as counter (counter)}
  {const look = $derived(looks(counter.side))}
  <Pin at={camera.toScreen(counter.at)}>
    <svg viewBox="-16 -16 32 32" width="36" style={look.style} aria-hidden="true">
      {#each ['edge', 'face'] as coat (coat)}
        <path class={coat} d="{look.base}M0-14v8M0 14v-8M-14 0h8M14 0h-8" />
      {/each}
    </svg>
  </Pin>
{/each}

{#each labels as { at, text, tone }, index (index)}
  <Pin {at}><span class={tone} data-words>{text}</span></Pin>
{/each}

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .edge {
    stroke: var(--deep);
    stroke-width: 3.4;
  }

  .face {
    stroke: var(--shine);
    stroke-width: 1.6;
  }

  span {
    padding: 1px 8px;
    border-radius: 10px;
    background: #231a12e0;
    color: #fff;
    font-size: 0.8rem;
    font-weight: 700;
    line-height: 18px;
  }

  .faint {
    background: #231a1299;
    font-weight: 400;
  }

  .warning {
    background: #ffc45e;
    color: var(--ink);
  }

  .bad {
    background: var(--bad);
  }
</style>
