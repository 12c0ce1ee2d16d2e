<!-- @component What only the toys need: a way round the table, a figure's eye, and the mute. -->
<script lang="ts">
  import { mdiBinoculars, mdiClose, mdiRotate360, mdiVolumeHigh, mdiVolumeOff } from '@mdi/js';
  import type { LookAround } from '../../gestures/lookAround.svelte';
  import { sound } from '../../play/sound.svelte';
  import type { Camera } from '../../table/camera.svelte';
  import { toyBox } from '../../table/toybox.svelte';
  import Icon from '../../widgets/Icon.svelte';

  let { camera, lookAround }: { camera: Camera; lookAround: LookAround } = $props();

  const { viewer } = $derived(lookAround);
</script>

<div class="corner">
  {#if camera.slanted}
    <div role="group" aria-label="Toy tools">
      <button
        class="dark look"
        aria-pressed={lookAround.inHand}
        onclick={() => lookAround.toggle()}
      >
        <Icon path={mdiBinoculars} size={20} />Look from here
      </button>
      {#if !viewer}
        <button
          class="dark"
          aria-label="Walk round the table"
          onclick={() => camera.orbit(45, 0, { gliding: true })}
        >
          <Icon path={mdiRotate360} />
        </button>
      {/if}
      <button
        class="dark"
        aria-label="Mute the toys"
        aria-pressed={sound.muted}
        onclick={() => (sound.muted = !sound.muted)}
      >
        <Icon path={sound.muted ? mdiVolumeOff : mdiVolumeHigh} size={20} />
      </button>
    </div>
    {#if lookAround.inHand}
      <output class="card" aria-label="Look from here">
        {#if viewer}
          {[viewer.label, viewer.tag].join(' ').trim()} sees this. Drag to look round.
        {:else}
          Tap a figure to look from.
        {/if}
      </output>
    {/if}
  {:else if toyBox.failed}
    <p class="card" role="alert">
      The toys cannot be drawn on this screen just now, so here is the map.
      <button class="quiet" aria-label="Dismiss" onclick={() => toyBox.dismiss()}>
        <Icon path={mdiClose} />
      </button>
    </p>
  {/if}
</div>

<style>
  .corner {
    position: absolute;
    inset: 4px 54px auto 4px;
    display: grid;
    gap: 4px;
    justify-items: start;
    pointer-events: none;
  }

  [role='group'],
  p {
    display: flex;
    gap: 4px;
    align-items: center;
    pointer-events: auto;
  }

  [role='group'] button {
    padding: 0;
    font-size: 0.8rem;

    &.look {
      padding: 0 10px;
    }
  }

  .card {
    padding: 4px 12px;
    font-size: 0.85rem;
    font-weight: 600;
  }

  /* One line, so as not to hide what he sees. */
  @container (width < 420px) {
    output.card {
      padding: 2px 8px;
      font-size: 0.75rem;
      font-weight: 400;
    }
  }
</style>
