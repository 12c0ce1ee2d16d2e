<!-- @component The button that saves every game, campaign, scenario and set of house rules as one file. -->
<script lang="ts">
  import { mdiTrayArrowDown } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import { replays } from '../../api/replays';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';

  let { dark = false }: { dark?: boolean } = $props();

  let isSaving = $state(false);
  let problem = $state('');

  async function save() {
    [isSaving, problem] = [true, ''];
    try {
      const today = new Date().toLocaleDateString('sv');
      download(`Tinwar ${today}.zip`, await replays.everything());
    } catch (error) {
      problem = refusalOf(error).text;
    }
    isSaving = false;
  }
</script>

<button class={{ dark }} disabled={isSaving} onclick={save}>
  <Icon path={mdiTrayArrowDown} /> Save everything
</button>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
