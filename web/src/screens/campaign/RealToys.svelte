<!-- @component The host's ways to take a campaign off the screen. -->
<script lang="ts">
  import { mdiGavel, mdiPencilOutline } from '@mdi/js';
  import { printers } from '../../api/print';
  import Icon from '../../widgets/Icon.svelte';
  import PrintButton from '../print/PrintButton.svelte';
  import type { Campaign } from './campaign.svelte';

  /** While the next battle `isOpen`, it may yet be fought anywhere. */
  type Props = { campaign: Campaign; field: string; isOpen: boolean };
  let { campaign, field, isOpen }: Props = $props();

  const { id, name, stage } = $derived(campaign.view);
</script>

<section class="card" aria-labelledby="real-toys">
  <h2 id="real-toys">With real toys</h2>
  <div class="buttons">
    {#if isOpen && stage.type !== 'over'}
      {const disabled = $derived(stage.type === 'muster' && stage.hindrance !== null)}
      <button {disabled} onclick={() => campaign.begin(stage.battle, field, 'real-table')}>
        <Icon path={mdiGavel} /> Umpire real toys
      </button>
      {#if stage.type === 'muster'}
        <button {disabled} onclick={() => campaign.begin(stage.battle, null)}>
          <Icon path={mdiPencilOutline} /> Just enter a result
        </button>
      {/if}
    {/if}
    <PrintButton
      {name}
      printer={printers.campaign(id)}
      parts={['campaign', 'reference', 'measures']}
    />
  </div>
</section>

<style>
  h2 {
    margin-bottom: 10px;
  }
</style>
