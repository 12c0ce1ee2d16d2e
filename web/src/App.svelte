<script lang="ts">
  import { refusalOf, server } from './api/client';
  import { odds } from './api/odds';
  import { Battle } from './play/battle.svelte';
  import { HOME, route } from './route.svelte';
  import BattleScreen from './screens/battle/BattleScreen.svelte';
  import { Campaign } from './screens/campaign/campaign.svelte';
  import CampaignScreen from './screens/campaign/CampaignScreen.svelte';
  import NewCampaign from './screens/campaign/NewCampaign.svelte';
  import Home from './screens/home/Home.svelte';
  import LabScreen from './screens/lab/LabScreen.svelte';
  import OddsScreen from './screens/odds/OddsScreen.svelte';
  import type { Scenario } from './screens/setup/plan.svelte';
  import Setup from './screens/setup/Setup.svelte';
  import Artwork from './table/art/Artwork.svelte';

  const { screen, id } = $derived(route());
  const catalogue = server.catalogue();
  let opened = $state.raw<Scenario>();
</script>

{#snippet failure(error: unknown)}
  <main class="card">
    <p role="alert">{refusalOf(error).text}</p>
    <a class="button primary" href={HOME}>Back to the start</a>
  </main>
{/snippet}

<Artwork />

{#if screen === 'game' && id}
  {#key id}
    {#await Battle.open(id) then battle}
      <BattleScreen {battle} />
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
{:else}
  {#await catalogue then catalogue}
    {const field = catalogue.scenarios.find((card) => card.id === catalogue.campaign.fields[0])}
    {#if screen === 'campaign' && id}
      {#key id}
        {#await Campaign.open(id) then campaign}
          <CampaignScreen {campaign} {catalogue} />
        {:catch error}
          {@render failure(error)}
        {/await}
      {/key}
    {:else if screen === 'campaign' && field}
      <NewCampaign {catalogue} card={field} />
    {:else if screen === 'new' && (id || opened)}
      <Setup {catalogue} {opened} id={id ?? null} />
    {:else if screen === 'lab'}
      <LabScreen {catalogue} {opened} onopen={(scenario) => (opened = scenario)} />
    {:else}
      <Home {catalogue} onopen={(scenario) => (opened = scenario)} />
    {/if}
  {:catch error}
    {@render failure(error)}
  {/await}
{/if}

<style>
  main {
    display: grid;
    gap: 16px;
    width: min(26rem, 92vw);
    margin: 20vh auto;
    padding: 24px;
  }
</style>
