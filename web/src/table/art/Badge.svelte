<!-- @component The bare shape of a side's bases, which reads at a size where a man would not. -->
<script lang="ts">
  import type { Look } from './sides';

  let { look, size }: { look: Look; size: number } = $props();
</script>

<svg viewBox="-13 -13 26 26" width={size} height={size} style={look.style} aria-hidden="true">
  <path d={look.base} />
  <circle r="3.6" />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }

  path {
    fill: var(--base);
    stroke: var(--rim);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--plastic);
  }
</style>
