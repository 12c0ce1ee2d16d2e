<!-- @component Holds something upright and at one size over a place in the view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Pixel } from '../camera.svelte';

  let { at, children }: { at: Pixel; children: Snippet } = $props();
</script>

<div style:translate="calc({at[0]}px - 50%) calc({at[1]}px - 50%)">{@render children()}</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    white-space: nowrap;
    pointer-events: none;
  }
</style>
