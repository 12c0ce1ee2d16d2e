<!-- @component The buttons down the table's right side: a screen's own tools, and then the camera's. -->
<script lang="ts">
  import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import Icon from '../widgets/Icon.svelte';
  import type { Camera } from './camera.svelte';

  let { camera, children }: { camera: Camera; children?: Snippet } = $props();

  const STEP = 1.5;
</script>

<div role="group" aria-label="Tools">
  {@render children?.()}
  <button class="dark tool zoom" aria-label="Zoom in" onclick={() => camera.zoom(STEP)}>
    <Icon path={mdiPlus} />
  </button>
  <button class="dark tool spare" aria-label="Zoom out" onclick={() => camera.zoom(1 / STEP)}>
    <Icon path={mdiMinus} />
  </button>
  <button class="dark tool" aria-label="Fit the whole table" onclick={() => camera.fit()}>
    <Icon path={mdiFitToScreenOutline} size={20} />Fit
  </button>
</div>

<style>
  div {
    position: absolute;
    inset: 4px 4px 4px auto;
    display: flex;
    flex-flow: column wrap-reverse;
    gap: 4px;
    pointer-events: none;
  }

  div > :global(*) {
    pointer-events: auto;
  }

  .zoom {
    margin-top: auto;
  }

  /* A pinch or Fit will do instead, and the tools then keep to one column. */
  @media (pointer: coarse) {
    @container (height < 390px) {
      .spare {
        display: none;
      }
    }

    @container (height < 292px) {
      .zoom:nth-child(n + 5) {
        display: none;
      }
    }

    @container (height < 340px) {
      .zoom:nth-child(n + 6) {
        display: none;
      }
    }
  }
</style>
