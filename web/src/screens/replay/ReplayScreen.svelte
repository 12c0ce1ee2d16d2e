<script lang="ts">
  import { mdiHomeOutline } from '@mdi/js';
  import { untrack } from 'svelte';
  import { replays, type ReplaySource } from '../../api/replays';
  import type { GameCard, Replay } from '../../api/types';
  import { HOME, route } from '../../route.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import { pace } from '../../table/pace.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import Log from '../battle/Log.svelte';
  import { FollowedJob } from '../jobs/followed.svelte';
  import Roster from '../umpire/Roster.svelte';
  import Controls from './Controls.svelte';
  import ReplayActions from './ReplayActions.svelte';
  import { ReplayPlayer } from './player.svelte';
  import ReplayBoard from './ReplayBoard.svelte';
  import ReviewPanel from './ReviewPanel.svelte';
  import Tally from '../battle/Tally.svelte';

  /** Only the host has the game's card. */
  type Props = { source: ReplaySource; replay: Replay; card: GameCard | null };
  let { source, replay, card }: Props = $props();

  // The screen is made afresh for each replay.
  const player = new ReplayPlayer(untrack(() => replay));
  const { field, looks } = player;
  const line = $derived(player.told.findLast(({ text }) => text));
  const isResult = $derived(replay.verdict !== null && player.at === player.last);
  const { clock } = $derived(player.scene);
  const turn = $derived(player.chapter?.turn ?? 0);
  const phase = $derived(turn > 0 && turn === clock.turn && !isResult ? clock.phase : '');

  const canReview = $derived(replay.verdict !== null && field.play === 'screen');
  let review = $state.raw<FollowedJob>();
  let isReviewing = $state(false);

  function showReview({ id }: GameCard) {
    player.pause();
    const findings = review?.view?.findings;
    const isSpoilt = review?.problem || (findings?.type === 'review' && findings.review.stopped);
    if (!review || isSpoilt) review = new FollowedJob(() => replays.review(id));
    isReviewing = true;
  }

  $effect(() => {
    untrack(() => {
      if (card && canReview && route().parts[1] === 'review') showReview(card);
      else if (pace.speed !== 'none' && player.at < player.last) player.toggle();
    });
    return () => {
      player.pause();
      review?.stop();
    };
  });
</script>

<svelte:head><title>Replay of {field.name} · Tinwar</title></svelte:head>

<main class={{ isReviewing }}>
  <header>
    <a class="button quiet" href={HOME} aria-label="Home"><Icon path={mdiHomeOutline} /></a>
    <div class="title">
      <h1>{field.name}</h1>
      <p>Replay · {player.titleOf(turn)}{phase && ` · ${phase}`}</p>
    </div>
    <ReplayActions {player} {source} {card} />
  </header>
  <p role="status" class={{ isResult }}>
    {#if typeof line?.side === 'number'}<Emblem look={looks(line.side)} size={30} />{/if}
    <span>{line?.text}</span>
  </p>
  {#if replay.has_map}
    <ReplayBoard {player} />
  {:else}
    <div class="card toys"><Roster battle={player} /></div>
  {/if}
  <Controls {player} />
  <aside class="card">
    {#if card && canReview}
      <button
        class="switch"
        onclick={() => (isReviewing ? (isReviewing = false) : showReview(card))}
      >
        {isReviewing ? 'Close the review' : 'Review this battle'}
      </button>
    {/if}
    {#if isReviewing && card && review}
      <ReviewPanel {player} game={card.id} job={review} />
    {:else}
      <div class="tally"><Tally battle={player} /></div>
      <Log events={player.told} {looks} />
    {/if}
  </aside>
</main>
<RuleDialog rulebook={field.rulebook} />

<style>
  .tally {
    padding: 2px 8px 0;
    background: var(--paper-dark);
  }

  main {
    display: grid;
    grid-template:
      'header' auto
      'status' 52px
      'board' minmax(0, 1fr)
      'controls' auto
      'panel' var(--panel, 24dvh) / 100%;
    height: 100dvh;
    overflow: hidden;
  }

  .isReviewing {
    --panel: 40dvh;
  }

  .switch {
    width: calc(100% - 16px);
    margin: 8px 8px 0;
  }

  header {
    display: flex;
    grid-area: header;
    gap: 4px;
    align-items: center;
    padding: 4px;
    background: #1d140e;
  }

  .title {
    flex: 1;
    min-width: 0;

    > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    p {
      color: var(--brass);
      font-size: 0.85rem;
      font-weight: 600;
    }
  }

  h1 {
    font-size: 1.05rem;
    line-height: 1.35;
  }

  [role='status'] {
    display: flex;
    grid-area: status;
    gap: 10px;
    align-items: center;
    margin: 6px 6px 0;
    padding: 0 10px;
    border-radius: 12px;
    background: var(--walnut-light);
    font-size: clamp(0.9rem, 1.4vw, 1.15rem);
    font-weight: 600;
    line-height: 1.15;

    span {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }

    &.isResult {
      background: var(--brass);
      color: var(--ink);
    }
  }

  .toys {
    grid-area: board;
    margin: 6px;
    padding: 12px 16px;
    overflow-y: auto;
  }

  aside {
    grid-area: panel;
    overflow-y: auto;
    border-radius: 14px 14px 0 0;
  }

  @media (orientation: landscape) {
    main {
      grid-template:
        'header header' auto
        'status panel' 52px
        'board panel' minmax(0, 1fr)
        'controls panel' auto / minmax(0, 1fr) clamp(16rem, 27vw, 25rem);
    }

    aside {
      margin: 6px 10px 10px 4px;
      border-radius: 14px;
    }
  }
</style>
