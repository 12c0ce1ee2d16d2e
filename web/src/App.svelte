<script lang="ts">
  import { untrack } from 'svelte';
  import { refusalOf, server } from './api/client';
  import { odds } from './api/odds';
  import { device } from './api/device.svelte';
  import { replays } from './api/replays';
  import Sync from './documents/Sync.svelte';
  import { adoptOldDraft, savedTables } from './documents/tables';
  import { Battle } from './play/battle.svelte';
  import { type BuilderMode, route } from './route.svelte';
  import BattleScreen from './screens/battle/BattleScreen.svelte';
  import BuilderScreen from './screens/builder/BuilderScreen.svelte';
  import { workshopAt } from './screens/builder/opening';
  import { Campaign } from './screens/campaign/campaign.svelte';
  import CampaignScreen from './screens/campaign/CampaignScreen.svelte';
  import NewCampaign from './screens/campaign/NewCampaign.svelte';
  import Home from './screens/home/Home.svelte';
  import LabAddress from './screens/lab/LabAddress.svelte';
  import OddsScreen from './screens/odds/OddsScreen.svelte';
  import ReplayScreen from './screens/replay/ReplayScreen.svelte';
  import Setup from './screens/setup/Setup.svelte';
  import GuestHome from './screens/together/GuestHome.svelte';
  import Trouble from './screens/together/Trouble.svelte';
  import UmpireScreen from './screens/umpire/UmpireScreen.svelte';
  import Artwork from './table/art/Artwork.svelte';

  const { screen, id } = $derived(route());
  const mode = $derived(route().parts[1] as BuilderMode | undefined);
  const catalogue = Promise.all([server.catalogue(), device.host && savedTables.refresh()]).then(
    ([it]) => it,
  );

  adoptOldDraft();
</script>

{#snippet failure(error: unknown)}
  <Trouble text={refusalOf(error).text} />
{/snippet}

<Artwork />
<Sync />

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
    {:else if (screen === 'new' && id) || screen === 'umpire'}
      <Setup
        {catalogue}
        id={id || (catalogue.scenarios[0]?.id ?? '')}
        umpired={screen === 'umpire'}
      />
    {:else if screen === 'build'}
      {#key id}
        {#await workshopAt( catalogue, id, untrack(() => mode) ) then shop}
          {#if shop}<BuilderScreen {shop} {catalogue} {mode} />{/if}
        {:catch error}
          {@render failure(error)}
        {/await}
      {/key}
    {:else if screen === 'lab'}
      <LabAddress {catalogue} {id} />
    {:else}
      <Home {catalogue} />
    {/if}
  {:catch error}
    {@render failure(error)}
  {/await}
{/if}
