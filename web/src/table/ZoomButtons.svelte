<script lang="ts">
  import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from '@mdi/js';
  import Icon from '../widgets/Icon.svelte';
  import type { Camera } from './camera.svelte';

  let { camera }: { camera: Camera } = $props();

  const STEP = 1.5;
</script>

<button class="dark tool" aria-label="Zoom in" onclick={() => camera.zoom(STEP)}>
  <Icon path={mdiPlus} />
</button>
<button class="dark tool" aria-label="Zoom out" onclick={() => camera.zoom(1 / STEP)}>
  <Icon path={mdiMinus} />
</button>
<button class="dark tool" aria-label="Fit the whole table" onclick={() => camera.fit()}>
  <Icon path={mdiFitToScreenOutline} size={20} />Fit
</button>
