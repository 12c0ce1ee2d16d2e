<!-- @component The button that saves every game, campaign, table and set of house rules as one file. -->
<script lang="ts">
  import { mdiDownload } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import { listed } from '../../widgets/words';
  import { everything } from './everything';

  let { dark = false }: { dark?: boolean } = $props();

  let isSaving = $state(false);
  let problem = $state('');

  async function save() {
    [isSaving, problem] = [true, ''];
    try {
      const today = new Date().toLocaleDateString('sv');
      const { zip, leftOut } = await everything();
      download(`Tinwar ${today}.zip`, zip);
      const names = listed(leftOut.map((name) => `“${name}”`));
      if (names)
        problem = `The file does not have your work on ${names}. An unsaved table with a fault cannot go in. Open it under “Unsaved tables”, mend it, and save everything again.`;
    } catch (error) {
      problem = refusalOf(error).text;
    }
    isSaving = false;
  }
</script>

<button class={{ dark }} disabled={isSaving} onclick={save}>
  <Icon path={mdiDownload} /> Save everything
</button>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
