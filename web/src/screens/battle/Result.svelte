<script lang="ts">
  import { mdiTrophy } from '@mdi/js';
  import { refusalOf, server } from '../../api/client';
  import type { Verdict } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { links } from '../../play/links';
  import { battleOf, campaignOf, go, HOME, reviewOf, seatOf } from '../../route.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { movedOn } from '../../widgets/doubleTap';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import GoalList from './goals/GoalList.svelte';
  import Tally from './Tally.svelte';

  type Props = { battle: Battle; verdict: Verdict; onclose: () => void };
  let { battle, verdict, onclose }: Props = $props();

  const { winners } = $derived(verdict);
  const title = $derived(winners.length > 0 ? `Victory for ${battle.namesOf(winners)}!` : 'A draw');
  const campaign = $derived(
    battle.campaign &&
      (battle.seating.isHost ? campaignOf(battle.campaign) : links.to(battle.campaign)?.address),
  );
  let problem = $state('');

  async function rematch() {
    movedOn();
    try {
      go(battleOf((await server.rematch(battle.id)).id));
    } catch (error) {
      problem = refusalOf(error).text;
    }
  }
</script>

<Dialog {title} {onclose}>
  {#if winners.length > 0}
    <div class="podium">
      <Icon path={mdiTrophy} size={76} />
      {#each verdict.winners as side (side)}<Emblem
          look={battle.looks(side)}
          size={winners.length > 2 ? 48 : 76}
        />{/each}
    </div>
  {/if}
  <div class={['buttons', { pinned: battle.hasPlot }]}>
    {#if campaign}
      <a class="button primary" href={campaign}>Back to the campaign</a>
    {:else if battle.seating.isHost}
      <button class="primary" onclick={rematch}>Rematch</button>
    {:else if battle.seat.update.rematch}
      <a class="button primary" href={seatOf(battle.seat.update.rematch)}>Join the rematch</a>
    {/if}
    <button onclick={onclose}>See the table</button>
    {#if battle.seating.isHost && battle.field.play === 'screen'}
      <a class="button" href={reviewOf(battle.id)}>Review</a>
    {/if}
    <a class="button" href={battle.replay}>Replay and report</a>
    <a class="button" href={HOME}>Home</a>
  </div>
  <p class="verdict">{verdict.text} <RuleLink rule={verdict.rule} /></p>
  <GoalList {battle} />
  <Tally {battle} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  .podium {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
    justify-content: center;
    padding: 20px;
    border-radius: 12px;
    background: repeating-conic-gradient(#3f7a3a 0 10deg, #356b32 0 20deg);
    color: var(--brass);
  }

  /* First for the keyboard, last for the eye. */
  .buttons {
    order: 1;
  }

  /* A list of goals would push them out of sight. */
  @media (height >= 600px) {
    .pinned {
      position: sticky;
      bottom: -20px;
      margin-bottom: -20px;
      padding-block: 8px 14px;
      border-top: 1px solid var(--line);
      background: var(--paper);
    }
  }

  /* A short screen has no room to pin them, so they follow the result. */
  @media (height < 600px) {
    .podium,
    .verdict {
      order: -2;
    }

    .podium {
      padding: 4px;
    }

    .buttons {
      order: -1;
    }
  }

  p {
    display: flex;
    gap: 8px;
    align-items: center;
  }
</style>
