<!-- @component A battle between real toys: one question at a time, with the roster beside it. -->
<script lang="ts">
  import { mdiClipboardTextOutline, mdiGavel, mdiTelevision, mdiUndo } from '@mdi/js';
  import { untrack } from 'svelte';
  import { printers } from '../../api/print';
  import type { Battle } from '../../play/battle.svelte';
  import { sound } from '../../play/sound.svelte';
  import ToyNotes from '../../table/ToyNotes.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import ReadToMe from '../../widgets/ReadToMe.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import Awaited from '../battle/Awaited.svelte';
  import Consent from '../battle/Consent.svelte';
  import GoalsButton from '../battle/goals/GoalsButton.svelte';
  import Mission from '../battle/goals/Mission.svelte';
  import Header from '../battle/Header.svelte';
  import Log from '../battle/Log.svelte';
  import BattleSeats from '../battle/BattleSeats.svelte';
  import Result from '../battle/Result.svelte';
  import PrintButton from '../print/PrintButton.svelte';
  import CurrentQuestion from './CurrentQuestion.svelte';
  import BigScreen from './BigScreen.svelte';
  import News from './News.svelte';
  import Overrule from './Overrule.svelte';
  import { readAloud } from './readAloud.svelte';
  import Roster from './Roster.svelte';
  import SecretOrders from './SecretOrders.svelte';

  let { battle }: { battle: Battle } = $props();

  const { field, verdict, seat } = $derived(battle);
  const isWatching = $derived(seat.sides.length === 0);
  const trouble = $derived(seat.dropped ? 'Connection lost. Trying again…' : battle.notice?.text);
  let opened = $state<'roster' | 'overrule' | 'big' | null>(null);
  let seen = $state.raw<typeof verdict>(null);

  readAloud(untrack(() => battle));
  $effect(() => untrack(() => battle.follow()));
  // Nothing is acted out here, but a tune that the rules call for is still played.
  $effect(() => {
    const { from, events } = seat.update;
    const tune = events.find((event) => event.sound)?.sound;
    if (tune && from > 0) untrack(() => sound.play(tune));
  });
</script>

<svelte:head><title>{field.name} · Tinwar</title></svelte:head>

{#snippet armies()}
  <div class="goal"><Mission {battle} hasRoster /></div>
  <Roster {battle} />
  <ToyNotes notes={field.toys} look={battle.looks(0)} />
{/snippet}

{#snippet sheet()}
  {@render armies()}
  <Log events={battle.playback.told} looks={battle.looks} />
{/snippet}

<main>
  <Header {battle} />
  {#if isWatching || opened === 'big'}
    <BigScreen {battle} />
    {#if !isWatching}<button class="back" onclick={() => (opened = null)}>Umpire</button>{/if}
  {:else}
    <div class="body">
      <div class="desk">
        {#if battle.scene.clock.turn === 0}
          <div class="buttons extras">
            <PrintButton
              name={field.name}
              printer={printers.seat(seat.token)}
              hasPlot={battle.hasPlot}
            />
            <ReadToMe />
          </div>
          <div class="muster narrow">
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
            <div class="card" tabindex="0">{@render armies()}</div>
          </div>
        {:else if battle.hasPlot}
          <div class="goals narrow"><GoalsButton {battle} /></div>
        {/if}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
        <div class="news" tabindex="0"><News {battle} most={20} /></div>
        {#if trouble}<p class="problem" role="alert">{trouble}</p>{/if}
        <Awaited {battle} />
        <SecretOrders secrets={seat.update.secrets} />
        <CurrentQuestion {battle} onresult={() => (seen = null)} />
        <nav aria-label="Umpire's tools">
          <button
            class="dark"
            disabled={seat.update.undo.type === 'no'}
            onclick={() => battle.undo()}
          >
            <Icon path={mdiUndo} /> Back
          </button>
          <button class="dark narrow" onclick={() => (opened = 'roster')}>
            <Icon path={mdiClipboardTextOutline} /> Roster
          </button>
          {#if battle.isUmpire}
            <button class="dark" disabled={verdict !== null} onclick={() => (opened = 'overrule')}>
              <Icon path={mdiGavel} /> Overrule
            </button>
          {/if}
          <button class="dark broad" onclick={() => (opened = 'big')}>
            <Icon path={mdiTelevision} /> Big screen
          </button>
        </nav>
      </div>
      <aside class="card broad" aria-label="Roster">{@render sheet()}</aside>
    </div>
  {/if}
</main>

{#if battle.consenting}
  {#key battle.consenting}<Consent {battle} />{/key}
{:else if battle.inviting}
  <BattleSeats {battle} />
{:else if verdict && !isWatching && verdict.text !== seen?.text}
  <Result {battle} {verdict} onclose={() => ([seen, opened] = [verdict, null])} />
{:else if opened === 'roster'}
  <Dialog title="Roster" size="wide" onclose={() => (opened = null)}>{@render sheet()}</Dialog>
{:else if opened === 'overrule'}
  <Overrule {battle} onclose={() => (opened = null)} />
{/if}
<RuleDialog rulebook={field.rulebook} />

<style>
  main {
    display: grid;
    grid-template: 'header' auto 'body' minmax(0, 1fr) / 100%;
    height: 100dvh;
  }

  .body {
    display: flex;
    grid-area: body;
    gap: 14px;
    justify-content: center;
    padding: 6px;
  }

  .desk {
    display: flex;
    flex: 0 1 36rem;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }

  .news {
    display: flex;
    flex: 1 0 0;
    flex-direction: column-reverse;
    min-height: 4.6rem;
    padding: 0 6px 2px;
    overflow-y: auto;

    /* A line that is partly out of sight fades away, but never the latest. */
    &:not(:focus-visible) {
      mask-image: linear-gradient(transparent 0.25rem, #000 min(1.8rem, 36%));
    }

    > :global(div) {
      padding-top: 1.8rem;
    }
  }

  .extras {
    flex: none;
    flex-wrap: nowrap;
    font-size: 0.85rem;
  }

  .muster {
    container-type: size;
    flex: 1000 1 0;

    > div {
      max-height: 100%;
      padding: 12px;
      overflow-y: auto;
    }

    + .news {
      min-height: 1.6rem;
    }
  }

  /* With no room to be read here, it is left to the Roster button. */
  @container (height < 9rem) {
    .muster > div {
      display: none;
    }
  }

  .goals {
    --goals-radius: 10px;
  }

  .goal {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    margin-bottom: 12px;
  }

  nav {
    display: flex;
    gap: 6px;

    button {
      flex: 1;
      padding: 0 6px;
    }
  }

  aside {
    flex: 0 1 40rem;
    padding: 14px;
    overflow-y: auto;
  }

  .back {
    position: fixed;
    right: 12px;
    bottom: 12px;
  }

  @media (height < 700px) {
    /* The menu has them too. */
    .extras {
      display: none;
    }

    .news {
      min-height: 2.5rem;
    }
  }

  /* A phone on its side has the question beside the rest. */
  @media (orientation: landscape) and (height < 500px) {
    .desk {
      position: relative;
      flex-grow: 1;
      padding-right: calc(62% + 6px);

      > :global([aria-label='The question']) {
        position: absolute;
        inset: auto 0 0 auto;
        width: 62%;
        max-height: 100%;
      }
    }

    nav {
      flex-wrap: wrap;

      button {
        min-width: min-content;
      }

      :global(svg) {
        display: none;
      }
    }
  }

  @media (width < 360px) {
    nav :global(svg) {
      display: none;
    }
  }

  @media (width < 860px), (height < 500px) {
    .broad {
      display: none;
    }
  }

  @media (width >= 860px) and (height >= 500px) {
    .body {
      padding: 14px;
    }

    .narrow {
      display: none;
    }
  }
</style>
