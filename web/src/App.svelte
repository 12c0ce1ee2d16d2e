<!-- @component Chooses the screen for the address. -->
<script lang="ts">
  import { device } from './api/device.svelte';
  import type { Catalogue } from './api/types';
  import BattleLoader from './loaders/BattleLoader.svelte';
  import BuilderLoader from './loaders/BuilderLoader.svelte';
  import CampaignLoader from './loaders/CampaignLoader.svelte';
  import LabLoader from './loaders/LabLoader.svelte';
  import LoadFailure from './loaders/LoadFailure.svelte';
  import OddsLoader from './loaders/OddsLoader.svelte';
  import ReplayLoader from './loaders/ReplayLoader.svelte';
  import ToyBoxLoader from './loaders/ToyBoxLoader.svelte';
  import { type BuilderMode, route } from './route.svelte';
  import NewCampaign from './screens/campaign/NewCampaign.svelte';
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
  <OddsLoader />
{:else if id && (screen === 'seat-replay' || (screen === 'replay' && device.host))}
  <ReplayLoader {id} isGuest={screen === 'seat-replay'} />
{:else}
  {#await fetching then catalogue}
    {const field = catalogue.scenarios.find((card) => card.id === catalogue.campaign.fields[0])}
    {#if id && (screen === 'army' || (screen === 'campaign' && device.host))}
      <CampaignLoader {catalogue} {id} isGuest={screen === 'army'} />
    {:else if !device.host}
      <!-- The screens below are the host's alone. -->
      <GuestHome />
    {:else if screen === 'campaign' && field}
      <NewCampaign {catalogue} card={field} />
    {:else if (screen === 'new' && id) || screen === 'umpire'}
      <SetupScreen
        {catalogue}
        id={id || (catalogue.scenarios[0]?.id ?? '')}
        umpired={screen === 'umpire'}
      />
    {:else if screen === 'build'}
      <BuilderLoader {catalogue} {id} {mode} />
    {:else if screen === 'toys'}
      <ToyBoxLoader />
    {:else if screen === 'lab'}
      <LabLoader {catalogue} {id} />
    {:else}
      <Home {catalogue} />
    {/if}
  {:catch error}
    <LoadFailure {error} />
  {/await}
{/if}
