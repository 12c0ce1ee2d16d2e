<!-- @component One of a side's men, standing for the side or for his kind. -->
<script lang="ts">
  import Figure from './Figure.svelte';
  import type { Look } from './sides';

  type Props = { look: Look; kind?: string; traits?: string[]; size?: number };
  let { look, kind = '', traits, size = 26 }: Props = $props();
</script>

<svg viewBox="-13 -13 26 26" width={size} height={size} aria-hidden="true">
  <Figure {kind} {traits} {look} />
</svg>

<style>
  svg {
    flex: none;
    overflow: visible;
  }
</style>
