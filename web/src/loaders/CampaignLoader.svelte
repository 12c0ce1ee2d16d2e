<!-- @component Takes this screen's seat at a campaign, and shows it. -->
<script lang="ts">
  import type { Catalogue } from '../api/types';
  import { noteVisit } from '../documents/visits';
  import { campaignOf } from '../route.svelte';
  import { Campaign } from '../screens/campaign/campaign.svelte';
  import CampaignScreen from '../screens/campaign/CampaignScreen.svelte';
  import ErrorScreen from '../widgets/ErrorScreen.svelte';
  import LoadFailure from './LoadFailure.svelte';

  /** A guest's `id` is his seat's token, and the host's is the campaign's id. */
  let { catalogue, id, isGuest }: { catalogue: Catalogue; id: string; isGuest: boolean } = $props();

  function open(): Promise<Campaign> {
    noteVisit(campaignOf(id));
    return Campaign.open(id);
  }
</script>

{#key id}
  {#await isGuest ? Campaign.join(id) : open() then campaign}
    {#if campaign.gone}<ErrorScreen />{:else}<CampaignScreen {campaign} {catalogue} />{/if}
  {:catch error}
    <LoadFailure {error} />
  {/await}
{/key}
