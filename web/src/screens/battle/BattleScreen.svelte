<script lang="ts">
  import { untrack } from 'svelte';
  import type { Battle } from '../../play/battle.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Coach from '../lesson/Coach.svelte';
  import WellDone from '../lesson/WellDone.svelte';
  import Throw from '../dice/Throw.svelte';
  import Actions from './Actions.svelte';
  import Board from './Board.svelte';
  import Consent from './Consent.svelte';
  import LookAway from './LookAway.svelte';
  import DiceTray from './DiceTray.svelte';
  import Graveyard from './Graveyard.svelte';
  import Header from './Header.svelte';
  import Log from './Log.svelte';
  import Orders from './Orders.svelte';
  import BattleSeats from './BattleSeats.svelte';
  import Result from './Result.svelte';
  import Status from './Status.svelte';

  let { battle }: { battle: Battle } = $props();

  const { field, draft, verdict, lesson } = $derived(battle);
  const busy = $derived(draft ? draft.asking || battle.sending : !verdict && !battle.covered);
  const roll = $derived(battle.playback.roll);
  /** Men who are known one by one are chosen one by one, which takes more of a phone's height. So do dice keys. */
  const detailed = $derived(
    field.figures.some(({ tag }) => tag !== null) || field.play === 'real-dice',
  );
  const alliances = $derived(battle.teams.filter((team) => team.length > 1));
  let resultAside = $state(false);
  let notes: HTMLElement;

  $effect(() => untrack(() => battle.follow()));

  // A new question or roll must not arrive while the panel is scrolled down to old news.
  $effect(() => {
    if (draft || roll) notes.scrollTo(0, 0);
  });
</script>

<svelte:head><title>{field.name} · Tinwar</title></svelte:head>

<main class={{ detailed, lesson }}>
  <Header {battle} />
  {#if lesson}<Coach {battle} {lesson} />{:else}<Status {battle} />{/if}
  <Board {battle} />
  {#if field.graveyard}<Graveyard {battle} />{/if}
  <aside class="card" aria-busy={busy}>
    <div class="notes" bind:this={notes}>
      {#if draft?.asked.prompt.query?.throw}
        {#key draft}<section class="throw" aria-label="Your dice">
            <Throw {battle} wanted={draft.asked.prompt.query.throw} />
          </section>{/key}
      {:else if draft}<Orders {battle} {draft} />{:else if roll}<DiceTray
          event={roll}
          looks={battle.looks}
        />{/if}
      <p class="goal">
        <span>
          <strong>To win:</strong>
          {field.goal}
          {#each alliances as team (team[0])}<br />{battle.namesOf(team)} are allies.{/each}
        </span>
        <RuleLink rule={field.goal_rule} />
      </p>
      <Log events={battle.playback.told} looks={battle.looks} />
    </div>
    <Actions {battle} onresult={() => (resultAside = false)} />
  </aside>
</main>

{#if battle.consenting}
  {#key battle.consenting}<Consent {battle} />{/key}
{:else if battle.inviting}
  <BattleSeats {battle} />
{:else if battle.covered && !battle.playback.event}
  <LookAway {battle} />
{:else if verdict && !resultAside && lesson && battle.seating.isHost}
  <WellDone {battle} ideas={lesson.ideas} {verdict} onclose={() => (resultAside = true)} />
{:else if verdict && !resultAside}
  <Result {battle} {verdict} onclose={() => (resultAside = true)} />
{/if}
<RuleDialog rulebook={field.rulebook} />

<style>
  /* No row's height depends on what it says, so the table never jumps under a finger. */
  main {
    display: grid;
    grid-template:
      'header' auto
      'status' var(--status, 52px)
      'board' minmax(0, 1fr)
      'graves' auto
      'panel' var(--panel, 35dvh) / 100%;
    height: 100dvh;
    overflow: hidden;
  }

  .detailed {
    --panel: clamp(35dvh, 19.5rem, 47dvh);
  }

  .lesson {
    --status: 8rem;
    --panel: 30dvh;
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    min-height: 0;
    overflow: hidden;
    border-radius: 14px 14px 0 0;
  }

  .notes {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }

  .throw {
    display: grid;
    gap: 6px;
    padding: 8px 12px;
  }

  .goal {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 8px 12px;
    background: var(--paper-dark);
    font-size: 0.9rem;
  }

  @media (orientation: landscape) {
    main {
      grid-template:
        'header header' auto
        'status panel' var(--status, 52px)
        'board panel' minmax(0, 1fr)
        'graves panel' auto / minmax(0, 1fr) clamp(17rem, 27vw, 25rem);
    }

    aside {
      margin: 10px 10px 10px 0;
      border-radius: 14px;
    }
  }
</style>
