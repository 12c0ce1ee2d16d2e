<script lang="ts">
  import { refusalOf, server } from './api/client';
  import { odds } from './api/odds';
  import { device } from './api/device.svelte';
  import { replays } from './api/replays';
  import { Battle } from './play/battle.svelte';
  import { route } from './route.svelte';
  import BattleScreen from './screens/battle/BattleScreen.svelte';
  import BuilderScreen from './screens/builder/BuilderScreen.svelte';
  import { mine } from './screens/builder/mine.svelte';
  import { theWorkshop } from './screens/builder/workshop.svelte';
  import { Campaign } from './screens/campaign/campaign.svelte';
  import CampaignScreen from './screens/campaign/CampaignScreen.svelte';
  import NewCampaign from './screens/campaign/NewCampaign.svelte';
  import Home from './screens/home/Home.svelte';
  import LabScreen from './screens/lab/LabScreen.svelte';
  import OddsScreen from './screens/odds/OddsScreen.svelte';
  import ReplayScreen from './screens/replay/ReplayScreen.svelte';
  import type { Scenario } from './screens/setup/plan.svelte';
  import Setup from './screens/setup/Setup.svelte';
  import GuestHome from './screens/together/GuestHome.svelte';
  import Trouble from './screens/together/Trouble.svelte';
  import UmpireScreen from './screens/umpire/UmpireScreen.svelte';
  import Artwork from './table/art/Artwork.svelte';

  const { screen, id } = $derived(route());
  const catalogue = Promise.all([server.catalogue(), device.host && mine.refresh()]).then(
    ([it]) => it,
  );
  let opened = $state.raw<Scenario>();
</script>

{#snippet failure(error: unknown)}
  <Trouble text={refusalOf(error).text} />
{/snippet}

<Artwork />

{#if id && (screen === 'seat' || (screen === 'game' && device.host))}
  {#key id}
    {#await screen === 'seat' ? Battle.join(id) : Battle.open(id) then battle}
      {#if battle.seating.gone}
        <Trouble />
      {:else if battle.isReal}
        <UmpireScreen {battle} />
      {:else}
        <BattleScreen {battle} />
      {/if}
    {:catch error}
      {@render failure(error)}
    {/await}
  {/key}
{:else if screen === 'odds'}
  {#await odds.games() then games}
    <OddsScreen {games} />
  {:catch error}
    {@render failure(error)}
  {/await}
{:else if id && (screen === 'seat-replay' || (screen === 'replay' && device.host))}
  {#key id}
    {#await replays.open(screen === 'replay' ? { game: id } : { seat: id }) then opened}
      <ReplayScreen {...opened} />
    {:catch error}
      {@render failure(error)}
    {/await}
  {/key}
{:else}
  {#await catalogue then catalogue}
    {const field = catalogue.scenarios.find((card) => card.id === catalogue.campaign.fields[0])}
    {#if id && (screen === 'army' || (screen === 'campaign' && device.host))}
      {#key id}
        {#await screen === 'army' ? Campaign.join(id) : Campaign.open(id) then campaign}
          {#if campaign.gone}<Trouble />{:else}<CampaignScreen {campaign} {catalogue} />{/if}
        {:catch error}
          {@render failure(error)}
        {/await}
      {/key}
    {:else if !device.host}
      <!-- The screens below are the host's alone. -->
      <GuestHome />
    {:else if screen === 'campaign' && field}
      <NewCampaign {catalogue} card={field} />
    {:else if screen === 'new' && (id || opened)}
      <Setup {catalogue} {opened} id={id ?? null} />
    {:else if screen === 'umpire'}
      <Setup {catalogue} {opened} id={id || null} play="real-table" />
    {:else if screen === 'build'}
      {#await theWorkshop() then shop}
        <BuilderScreen {shop} {catalogue} wanted={id} {opened} onopen={(it) => (opened = it)} />
      {:catch error}
        {@render failure(error)}
      {/await}
    {:else if screen === 'lab'}
      <LabScreen {catalogue} {opened} onopen={(scenario) => (opened = scenario)} />
    {:else}
      <Home {catalogue} onopen={(scenario) => (opened = scenario)} />
    {/if}
  {:catch error}
    {@render failure(error)}
  {/await}
{/if}
