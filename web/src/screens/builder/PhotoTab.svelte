<!-- @component Puts a photo of the real table under the terrain, to trace. -->
<script lang="ts">
  import { mdiCameraOutline, mdiDraw } from '@mdi/js';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Desk } from './desk.svelte';
  import { type Snapshot, snapshotOf } from './photo';
  import PhotoDialog from './PhotoDialog.svelte';

  let { desk }: { desk: Desk } = $props();

  const { photo } = $derived(desk.shop);
  let snapshot = $state.raw<Snapshot>();
  let problem = $state('');

  async function open(file: File) {
    try {
      [snapshot, problem] = [await snapshotOf(file), ''];
    } catch {
      problem = `This browser cannot read ${file.name} as a picture. Try a JPEG or a PNG.`;
    }
  }

  function trace() {
    desk.draws = true;
    desk.open('terrain');
  }
</script>

<p>
  Take a photo with your whole table in it, from as high up as you can. Then draw over your books,
  bricks and trees.
</p>
<FileButton accept="image/*" onfile={open}>
  <Icon path={mdiCameraOutline} />
  {photo.url ? 'Choose another photo…' : 'Choose a photo…'}
</FileButton>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if photo.url}
  <label class="field">
    How strongly it shows
    <input type="range" min="0" max="1" step="0.05" bind:value={photo.strength} />
  </label>
  <div class="buttons">
    <button onclick={() => (photo.url = '')}>Take it away</button>
    <button class="primary" onclick={trace}><Icon path={mdiDraw} /> Trace it</button>
  </div>
{/if}
<small>The photo stays in this browser. It is not sent anywhere, or saved with the scenario.</small>

{#if snapshot}
  <PhotoDialog shop={desk.shop} {snapshot} onclose={() => (snapshot = undefined)} />
{/if}
