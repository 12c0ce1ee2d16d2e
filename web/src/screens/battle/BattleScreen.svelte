<script lang="ts">
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Battle } from '../../play/battle.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import Coach from '../lesson/Coach.svelte';
  import { coach } from '../lesson/coaching.svelte';
  import WellDone from '../lesson/WellDone.svelte';
  import BattleSeats from './BattleSeats.svelte';
  import Board from './Board.svelte';
  import Consent from './Consent.svelte';
  import { Controls } from './controls.svelte';
  import Graveyard from './Graveyard.svelte';
  import Header from './Header.svelte';
  import LookAway from './LookAway.svelte';
  import Panel from './Panel.svelte';
  import Peek from './Peek.svelte';
  import CoachBar from './phone/CoachBar.svelte';
  import PullUpPanel from './phone/PullUpPanel.svelte';
  import TopBar from './phone/TopBar.svelte';
  import Result from './Result.svelte';
  import Status from './Status.svelte';

  // The screen is made afresh for each battle.
  let given: { battle: Battle } = $props();
  const battle = untrack(() => given.battle);
  const { field, lesson } = battle;

  const screen = new MediaQuery('(width < 600px), (height < 500px)');
  const phone = $derived(screen.current);
  const { draft, verdict } = $derived(battle);
  const busy = $derived(draft ? draft.asking || battle.sending : !verdict && !battle.covered);
  /** Men who are known one by one are chosen one by one, which takes more height. So do dice keys. */
  const detailed = field.figures.some(({ tag }) => tag !== null) || field.play === 'real-dice';
  let isPanelUp = $state(false);
  let resultAside = $state(false);
  const onresult = () => (resultAside = false);

  const controls = new Controls(battle);
  if (lesson) coach(battle, lesson, () => [phone, isPanelUp]);
  $effect(() => untrack(() => battle.follow()));
</script>

<svelte:head><title>{field.name} · Tinwar</title></svelte:head>

<main class={[phone ? 'phone' : 'desk', { detailed, lesson, plotted: battle.hasPlot }]}>
  <div inert={phone && isPanelUp}>
    {#if !phone}
      <Header {battle} />
      {#if lesson}<Coach {battle} {lesson} />{:else}<Status {battle} />{/if}
    {:else if lesson}
      <CoachBar {battle} {lesson} />
    {:else}
      <TopBar {battle} camera={controls.camera} />
    {/if}
    <Board {battle} {controls} bare={phone} />
  </div>
  {#if phone}
    <PullUpPanel {battle} {controls} {busy} {onresult} bind:isUp={isPanelUp} />
  {:else}
    {#if field.graveyard}<Graveyard {battle} />{/if}
    <Panel {battle} {busy} {onresult} />
  {/if}
</main>

{#if controls.isAskingWhoPeeks}
  <Peek {battle} onclose={() => (controls.isAskingWhoPeeks = false)} />
{/if}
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
    position: relative;
    display: grid;
    height: 100dvh;
    overflow: clip;
  }

  div {
    display: contents;
  }

  .desk {
    grid-template:
      'header' auto
      'status' var(--status, 52px)
      'board' minmax(0, 1fr)
      'graves' auto
      'panel' var(--panel, 35dvh) / 100%;
  }

  .desk.detailed {
    --panel: clamp(35dvh, 19.5rem, 47dvh);
  }

  .desk.lesson {
    --status: 8rem;
    --panel: 30dvh;
  }

  /* The bar and the panel share a third of the screen, at most. The rest is the table's. */
  .phone {
    --bar: var(--touch);

    grid-template:
      'header' var(--bar)
      'board' minmax(0, 1fr)
      'panel' min(33.3dvh - var(--bar), 13.25rem) / 100%;
  }

  /* The line of goals comes out of the panel's share, and not the table's. */
  .phone.plotted {
    --goals: clamp(15px, 4dvh - 8px, 24px);
    --bar: calc(var(--touch) + var(--goals));
  }

  .phone.lesson {
    --bar: clamp(59px, 20dvh - 54px, 104px);
  }

  /* A pull on the panel must not reload the page. */
  :global(html):has(.phone) {
    overscroll-behavior: none;
  }

  @media (orientation: landscape) {
    .desk {
      grid-template:
        'header header' auto
        'status panel' var(--status, 52px)
        'board panel' minmax(0, 1fr)
        'graves panel' auto / minmax(0, 1fr) clamp(17rem, 27vw, 25rem);
    }

    .phone {
      grid-template:
        'board header' auto
        'board panel' minmax(0, 1fr) / minmax(0, 1fr) min(33.3%, 18rem);
    }
  }
</style>
