<!-- @component Puts a photo of the real table under the terrain, to trace. -->
<script lang="ts">
  import { mdiCameraOutline, mdiDraw } from '@mdi/js';
  import FileButton from '../../widgets/FileButton.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { BuilderTools } from './tools.svelte';
  import { type Photo, photoOf } from './photo';
  import PhotoDialog from './PhotoDialog.svelte';

  let { tools }: { tools: BuilderTools } = $props();

  const { photo } = $derived(tools.editor);
  let picked = $state.raw<Photo>();
  let problem = $state('');

  async function open(file: File) {
    try {
      [picked, problem] = [await photoOf(file), ''];
    } catch {
      problem = `This browser cannot read ${file.name} as a picture. Try a JPEG or a PNG.`;
    }
  }

  function trace() {
    tools.draws = true;
    tools.open('terrain');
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

{#if picked}
  <PhotoDialog editor={tools.editor} {picked} onclose={() => (picked = undefined)} />
{/if}
