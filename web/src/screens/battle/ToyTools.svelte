<!-- @component The buttons that only the toys need: a figure's eye, a way round the table, and the mute. -->
<script lang="ts">
  import { mdiBinoculars, mdiRotate360, mdiVolumeHigh, mdiVolumeOff } from '@mdi/js';
  import type { LookAround } from '../../gestures/lookAround.svelte';
  import { sound } from '../../play/sound.svelte';
  import type { Camera } from '../../table/camera.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { camera, lookAround }: { camera: Camera; lookAround: LookAround } = $props();
</script>

{#if camera.slanted}
  <button
    class="dark tool"
    aria-label="Look from here"
    aria-pressed={lookAround.inHand}
    onclick={() => lookAround.toggle()}
  >
    <Icon path={mdiBinoculars} size={20} />Look
  </button>
  <button
    class="dark tool"
    aria-label="Walk round the table"
    disabled={lookAround.viewer !== undefined}
    onclick={() => camera.orbit(45, 0, { gliding: true })}
  >
    <Icon path={mdiRotate360} size={20} />Walk
  </button>
  <button
    class="dark tool"
    aria-label="Mute the toys"
    aria-pressed={sound.muted}
    onclick={() => (sound.muted = !sound.muted)}
  >
    <Icon path={sound.muted ? mdiVolumeOff : mdiVolumeHigh} size={20} />Mute
  </button>
{/if}
