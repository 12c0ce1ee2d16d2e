<!-- @component Takes this screen's seats at a battle, and shows it. -->
<script lang="ts">
  import { noteVisit } from '../documents/visits';
  import { Battle } from '../play/battle.svelte';
  import { battleOf, campaignOf } from '../route.svelte';
  import BattleScreen from '../screens/battle/BattleScreen.svelte';
  import ErrorScreen from '../widgets/ErrorScreen.svelte';
  import LoadFailure from './LoadFailure.svelte';
  import OnDemand from './OnDemand.svelte';
  import SoundUnlock from './SoundUnlock.svelte';
  import StayAwake from './StayAwake.svelte';

  /** A guest's `id` is his seat's token, and the host's is the game's id. */
  let { id, isGuest }: { id: string; isGuest: boolean } = $props();

  async function open(): Promise<Battle> {
    const battle = await Battle.open(id);
    noteVisit(battle.campaign ? campaignOf(battle.campaign) : battleOf(battle.id));
    return battle;
  }
</script>

<SoundUnlock />
{#key id}
  {#await isGuest ? Battle.join(id) : open() then battle}
    {#if !battle.verdict && !battle.seating.gone}<StayAwake />{/if}
    {#if battle.seating.gone}
      <ErrorScreen />
    {:else if battle.isReal}
      <OnDemand code={import('../screens/umpire/UmpireScreen.svelte')}>
        {#snippet children(UmpireScreen)}<UmpireScreen {battle} />{/snippet}
      </OnDemand>
    {:else}
      <BattleScreen {battle} />
    {/if}
  {:catch error}
    <LoadFailure {error} />
  {/await}
{/key}
