<!-- @component What a phone's panel shows while it is down: the prompt, and as much as fits of what matters most. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import { HINT } from '../../../play/draft.svelte';
  import { statusOf } from '../../../play/status';
  import { toyView } from '../../../table/toyView.svelte';
  import Fitted from '../../../widgets/Fitted.svelte';
  import type { DiceEntry } from '../../dice/diceEntry.svelte';
  import Tallies from '../../dice/Tallies.svelte';
  import type { Controls } from '../controls.svelte';
  import DiceTray from '../DiceTray.svelte';
  import Notices from '../Notices.svelte';
  import ChoiceRow from './ChoiceRow.svelte';
  import { spareDeedOf } from './mainDeed';
  import Prompt from './Prompt.svelte';
  import QuickChoices from './QuickChoices.svelte';
  import type { Recap } from './recap.svelte';
  import RecapCard from './RecapCard.svelte';
  import ShotSum from './ShotSum.svelte';
  import ThrowSum from './ThrowSum.svelte';

  type Props = { battle: Battle; controls: Controls; recap: Recap; entry?: DiceEntry };
  let { battle, controls, recap, entry }: Props = $props();

  /** The pixels that it takes to have the row of choices beside a remark, and beside a shot. */
  const ROOM_FOR = { remark: 104, shot: 122 };
  const PADDING = 8;
  let [width, height] = $state([0, 0]);
  /** In a narrow column the same words take more lines. */
  const room = $derived(height - Math.max(320 - width, 0) / 2);
  const hasRoomForTwo = $derived(room >= ROOM_FOR.shot);

  const { draft, lesson } = $derived(battle);
  const { roll } = $derived(battle.playback);
  const preview = $derived(draft?.preview);
  const hasTool = $derived(controls.ruler || controls.isRoping || controls.lookAround.inHand);
  const isWaiting = $derived(battle.asking || (!draft && battle.absent.length > 0));
  const hasNotice = $derived(hasTool || isWaiting || battle.notice || toyView.failed);

  const refusal = $derived(preview?.refusal);
  const isHint = $derived(draft?.offer === HINT);
  const isShot = $derived(!!preview && (preview.sums.length > 0 || preview.chances !== null));
  /** A stone or a spell has its chances in a remark. */
  const isAimed = $derived(
    draft?.offer?.gesture === 'point' && draft.legal && battle.scene.clock.turn > 0,
  );
  const remarks = $derived(preview?.remarks ?? []);
  const badNews = $derived(remarks.find(({ tone }) => tone === 'bad'));
  /** Once a spot is picked, what is wrong with it matters most. */
  const remark = $derived(
    (draft?.planned && (badNews ?? remarks.find(({ tone }) => tone === 'warning'))) || remarks[0],
  );
  /** The coach wants a setting changed, so the settings must be there whatever else is not. */
  const isCued = $derived(lesson?.cue?.type === 'setting');
  const hasNews = $derived(
    !!(entry || refusal || isShot || (isAimed && remark) || isHint) && (!isCued || hasRoomForTwo),
  );
  const offersChoices = $derived(
    !!draft &&
      !isHint &&
      (draft.hasChoice ||
        draft.reveals.length > 0 ||
        !!spareDeedOf(battle, draft) ||
        draft.spots.length + draft.settings.length + draft.picks.figures.length > 0),
  );

  // What has just happened comes first, then what would happen next, and then the choices.
  const showsRecap = $derived(!!recap.shown && (!isCued || hasRoomForTwo));
  const showsNews = $derived(hasNews && (!showsRecap || (hasRoomForTwo && !isCued)));
  const hasRow = $derived(Number(showsRecap) + Number(showsNews) < (hasRoomForTwo ? 2 : 1));
  const showsChoices = $derived(offersChoices && (hasRow || !!draft?.isRevealing));
  const showsRemark = $derived(!showsRecap && (!showsChoices || room >= ROOM_FOR.remark));
</script>

<div
  class="glance"
  style:padding-inline="{PADDING}px"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if hasNotice}
    <div class="unseen"><Prompt {battle} /></div>
    <div class="notices"><Notices {battle} {controls} /></div>
  {:else if roll}
    {#if !lesson}<div class="caption"><Fitted><Prompt {battle} /></Fitted></div>{/if}
    <Fitted least={0.4}><DiceTray event={roll} looks={battle.looks} /></Fitted>
  {:else}
    {#if showsRecap}<RecapCard {recap} looks={battle.looks} />{/if}
    {#if statusOf(battle).isTask}
      <div class="line"><Prompt {battle} width={width - 2 * PADDING} /></div>
    {:else}
      <Fitted><Prompt {battle} /></Fitted>
    {/if}
    {#if showsNews && entry}
      <ThrowSum {entry} />
    {:else if showsNews || (remark && showsRemark)}
      <Fitted fromEnd={isShot}>
        <div class="words">
          {#if showsNews && refusal}
            <p class="bad" role="alert">{refusal.text}</p>
          {:else if showsNews && preview && isShot && !isHint}
            {#if badNews}<p class="bad">{badNews.text}</p>{/if}
            <ShotSum {battle} {preview} most={hasRoomForTwo && !showsRecap ? 3 : 2} />
          {:else if remark}
            {#if isAimed && badNews && badNews !== remark}<p class="bad">{badNews.text}</p>{/if}
            <p class={remark.tone}>{remark.text}</p>
          {/if}
        </div>
      </Fitted>
    {/if}
    {#if entry?.wanted.tallies.length && !entry.riddle && hasRow}
      <ChoiceRow topic={entry}><Tallies {entry} /></ChoiceRow>
    {:else if draft && showsChoices}
      <QuickChoices {battle} {draft} />
    {/if}
  {/if}
</div>

<style>
  .glance {
    --tray: 0px;
    --tray-margin: 0;
    --tray-padding: 0;
    --first-roll: auto;

    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    font-size: 1rem;
    line-height: 1.15;
    touch-action: pan-x;
  }

  .caption {
    display: flex;
    flex: 0 0 32%;
    font-size: 0.9375rem;
  }

  /* It takes whatever room nothing else wants. */
  .line {
    margin-block: auto;
    padding-block: clamp(0px, 2dvh - 12px, 4px);
  }

  .words {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
    font-size: 0.9375rem;
  }

  p {
    color: var(--ink-soft);
    text-align: center;
  }

  .warning {
    color: var(--warning);
  }

  .bad {
    color: var(--bad);
    font-weight: 600;
  }

  .unseen {
    overflow: hidden;
  }

  .notices {
    display: grid;
    gap: 4px;
    margin-block: auto;
    overflow-y: auto;
  }

  @media (orientation: landscape) {
    .notices :global(p) {
      flex-wrap: wrap;
    }
  }
</style>
