<!-- @component Saves the table, and asks first if that would replace what was saved elsewhere. -->
<script lang="ts">
  import { mdiCheck, mdiContentSaveOutline } from '@mdi/js';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { BuilderTools } from './tools.svelte';

  let { tools, oncopy }: { tools: BuilderTools; oncopy: () => void } = $props();

  const { table } = $derived(tools.editor);
  let isSaving = false;
  let isAsking = $state(false);

  async function save(replace: boolean) {
    if (isSaving) return;
    [isSaving, isAsking] = [true, false];
    await tools.ifSound(async () => (isAsking = !(await table.save({ replace }))));
    isSaving = false;
  }
</script>

<button class="save" onclick={() => save(false)}>
  <Icon path={table.isSaved ? mdiCheck : mdiContentSaveOutline} />
  <span aria-live="polite">{table.isSaved ? 'Saved' : 'Save'}</span>
</button>

{#if isAsking}
  <Dialog title="Keep both tables?" onclose={() => (isAsking = false)}>
    <p>
      The saved “{table.saved?.name}” may have changed since you began on this one. Replacing it
      would lose those changes.
    </p>
    <div class="buttons">
      <button class="primary" onclick={() => ((isAsking = false), oncopy())}>Keep both</button>
      <button class="danger" onclick={() => save(true)}>Replace it</button>
    </div>
  </Dialog>
{/if}

<style>
  @media (width < 700px) {
    .save {
      flex-direction: column;
      gap: 0;
      padding: 0;
      font-size: 0.68rem;
    }
  }
</style>
