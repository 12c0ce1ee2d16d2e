<!-- @component A difference and its interval, beside the line of no change. -->
<script lang="ts">
  import type { Difference } from '../../../api/types';

  let { difference }: { difference: Difference } = $props();

  const { before, ci95, is_share, detectable } = $derived(difference);
  const [least, most] = $derived(ci95 ?? [difference.difference, difference.difference]);
  /** Never so close that a trifling change looks large. */
  const reach = $derived(Math.max(is_share ? 0.25 : before / 4, -least, most) || 1);
  const x = (value: number) => `${50 + (46 * value) / reach}%`;
</script>

<svg class={{ detectable }} aria-hidden="true">
  <line class="axis" x2="100%" y1="14" y2="14" />
  <line class="zero" x1="50%" x2="50%" y2="28" />
  <line class="interval" x1={x(least)} x2={x(most)} y1="14" y2="14" />
  <circle cx={x(difference.difference)} cy="14" r="5" />
</svg>

<style>
  svg {
    width: 100%;
    height: 28px;
    color: var(--ink-soft);
  }

  .axis {
    stroke: var(--line);
  }

  .zero {
    stroke: var(--ink);
  }

  .interval {
    stroke: currentColor;
    stroke-width: 4;
  }

  circle {
    fill: var(--paper);
    stroke: currentColor;
    stroke-width: 2;
  }

  .detectable {
    color: var(--bad);
  }

  .detectable circle {
    fill: currentColor;
  }
</style>
