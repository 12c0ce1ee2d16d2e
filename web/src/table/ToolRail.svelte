<!-- @component The buttons beside the table, never over it: a screen's own tools, and then the camera's. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Camera } from './camera.svelte';
  import ZoomButtons from './ZoomButtons.svelte';

  let { camera, children }: { camera: Camera; children?: Snippet } = $props();
</script>

<div role="group" aria-label="Tools">
  {@render children?.()}
  <ZoomButtons {camera} />
</div>

<style>
  /* As many columns as it takes, in a container that is as high as the table. */
  div {
    display: grid;
    flex: none;
    grid-template-rows: repeat(auto-fill, var(--touch));
    grid-auto-columns: var(--touch);
    grid-auto-flow: column;
    gap: 4px;
    height: 100cqh;
    padding: 0 4px;
  }
</style>
