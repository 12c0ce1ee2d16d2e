<!-- @component One of a side's men, standing for the side or for his kind. -->
<script lang="ts">
  import Figure from '../table/art/Figure.svelte';
  import type { Look } from '../table/art/sides';

  let { look, kind = '', size = 26 }: { look: Look; kind?: string; size?: number } = $props();
</script>

<svg viewBox="-13 -13 26 26" width={size} height={size} aria-hidden="true">
  <Figure {kind} {look} />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }
</style>
