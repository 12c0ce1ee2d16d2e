<!-- @component Chooses the screen for the address. -->
<script lang="ts">
  import { device } from './api/device.svelte';
  import type { Catalogue } from './api/types';
  import BattleLoader from './loaders/BattleLoader.svelte';
  import LoadFailure from './loaders/LoadFailure.svelte';
  import OnDemand from './loaders/OnDemand.svelte';
  import { type BuilderMode, route } from './route.svelte';
  import Home from './screens/home/Home.svelte';
  import SetupScreen from './screens/setup/SetupScreen.svelte';
  import GuestHome from './screens/home/GuestHome.svelte';

  let { catalogue: fetching }: { catalogue: Promise<Catalogue> } = $props();

  const { screen, id } = $derived(route());
  const mode = $derived(route().parts[1] as BuilderMode | undefined);
</script>

{#if id && (screen === 'seat' || (screen === 'game' && device.host))}
  <BattleLoader {id} isGuest={screen === 'seat'} />
{:else if screen === 'odds'}
  <OnDemand code={import('./loaders/OddsLoader.svelte')}>
    {#snippet children(OddsLoader)}<OddsLoader />{/snippet}
  </OnDemand>
{:else if id && (screen === 'seat-replay' || (screen === 'replay' && device.host))}
  <OnDemand code={import('./loaders/ReplayLoader.svelte')}>
    {#snippet children(ReplayLoader)}<ReplayLoader
        {id}
        isGuest={screen === 'seat-replay'}
      />{/snippet}
  </OnDemand>
{:else}
  {#await fetching then catalogue}
    {const field = catalogue.scenarios.find((card) => card.id === catalogue.campaign.fields[0])}
    {#if id && (screen === 'army' || (screen === 'campaign' && device.host))}
      <OnDemand code={import('./loaders/CampaignLoader.svelte')}>
        {#snippet children(CampaignLoader)}<CampaignLoader
            {catalogue}
            {id}
            isGuest={screen === 'army'}
          />{/snippet}
      </OnDemand>
    {:else if !device.host}
      <!-- The screens below are the host's alone. -->
      <GuestHome />
    {:else if screen === 'campaign' && field}
      <OnDemand code={import('./screens/campaign/NewCampaign.svelte')}>
        {#snippet children(NewCampaign)}<NewCampaign {catalogue} card={field} />{/snippet}
      </OnDemand>
    {:else if (screen === 'new' && id) || screen === 'umpire'}
      <SetupScreen
        {catalogue}
        id={id || (catalogue.scenarios[0]?.id ?? '')}
        umpired={screen === 'umpire'}
      />
    {:else if screen === 'build'}
      <OnDemand code={import('./loaders/BuilderLoader.svelte')}>
        {#snippet children(BuilderLoader)}<BuilderLoader {catalogue} {id} {mode} />{/snippet}
      </OnDemand>
    {:else if screen === 'toys'}
      <OnDemand code={import('./loaders/ToyBoxLoader.svelte')}>
        {#snippet children(ToyBoxLoader)}<ToyBoxLoader />{/snippet}
      </OnDemand>
    {:else if screen === 'lab'}
      <OnDemand code={import('./loaders/LabLoader.svelte')}>
        {#snippet children(LabLoader)}<LabLoader {catalogue} {id} />{/snippet}
      </OnDemand>
    {:else}
      <Home {catalogue} />
    {/if}
  {:catch error}
    <LoadFailure {error} />
  {/await}
{/if}
