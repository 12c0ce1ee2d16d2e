<!-- @component One die, as wide as `--die`. Each `nth` tumbles in a little differently. -->
<script lang="ts">
  import type { Die } from '../../api/types';
  import { pace } from '../../table/pace.svelte';

  let { die, rolling, nth }: { die: Die; rolling: boolean; nth: number } = $props();

  const [ONE, TWO, FOUR] = ['M0 0h0', 'M-5 5h0M5-5h0', 'M-5 5h0M5-5h0M-5-5h0M5 5h0'];
  const PIPS = ['', ONE, TWO, ONE + TWO, FOUR, ONE + FOUR, `${FOUR}M-5 0h0M5 0h0`];
  const { face, scored } = $derived(die);
</script>

<svg
  class={{ scored, rolling }}
  style:--spin="{(nth % 2 ? -1 : 1) * (300 + 50 * (nth % 5))}deg"
  style:--tumble="{pace.of(500)}ms"
  viewBox="-11 -11 22 22"
  role="img"
  aria-label={scored ? `${face}, scores` : `${face}`}
>
  <rect x="-10" y="-10" width="20" height="20" rx="4.5" />
  <path d={PIPS[face]} />
</svg>

<style>
  svg {
    width: var(--die);
  }

  rect {
    fill: #fff;
    stroke: #a39678;
  }

  path {
    stroke: #7a6e57;
    stroke-width: 3.8;
    stroke-linecap: round;
  }

  /* Dark against light, so that a scoring die shows without colour. */
  .scored rect {
    fill: var(--deep);
    stroke: var(--plastic);
  }

  .scored path {
    stroke: #fff;
  }

  .rolling {
    animation: tumble var(--tumble) ease-out;
  }

  @keyframes tumble {
    from {
      translate: -50px -70px;
      rotate: var(--spin);
      opacity: 0;
    }

    55% {
      translate: -8px 0;
      opacity: 1;
    }

    75% {
      translate: -3px -8px;
    }
  }
</style>
