<!-- @component What a phone's panel shows while it is down: the prompt, and as much as fits of what matters most. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import { HINT } from '../../../play/draft.svelte';
  import { toyBox } from '../../../table/toybox.svelte';
  import Fitted from '../../../widgets/Fitted.svelte';
  import type { Controls } from '../controls.svelte';
  import DiceTray from '../DiceTray.svelte';
  import Notices from '../Notices.svelte';
  import Prompt from './Prompt.svelte';
  import QuickChoices from './QuickChoices.svelte';
  import ShotSum from './ShotSum.svelte';

  let { battle, controls }: { battle: Battle; controls: Controls } = $props();

  /** The pixels that it takes to have the row of choices beside a remark, and beside a shot. */
  const ROOM_FOR = { remark: 112, shot: 138 };
  let [width, height] = $state([0, 0]);
  /** In a narrow column the same words take more lines. */
  const room = $derived(height - Math.max(320 - width, 0) / 2);

  const { draft, lesson } = $derived(battle);
  const { roll } = $derived(battle.playback);
  const preview = $derived(draft?.preview);
  const hasTool = $derived(controls.ruler || controls.isRoping || controls.lookAround.inHand);
  const isWaiting = $derived(battle.asking || (!draft && battle.absent.length > 0));
  const hasNotice = $derived(hasTool || isWaiting || battle.notice || toyBox.failed);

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
    (refusal || isShot || (isAimed && remark) || isHint) && (!isCued || room >= ROOM_FOR.shot),
  );
  const offersChoices = $derived(
    !!draft &&
      !isHint &&
      (draft.hasChoice ||
        draft.spots.length + draft.settings.length + draft.picks.figures.length > 0),
  );
  const showsChoices = $derived(offersChoices && (!hasNews || room >= ROOM_FOR.shot));
  const showsRemark = $derived(!showsChoices || room >= ROOM_FOR.remark);
</script>

<div class="glance" bind:clientWidth={width} bind:clientHeight={height}>
  {#if hasNotice}
    <div class="unseen"><Prompt {battle} /></div>
    <div class="notices"><Notices {battle} {controls} /></div>
  {:else if roll}
    {#if !lesson}<div class="caption"><Fitted><Prompt {battle} /></Fitted></div>{/if}
    <Fitted least={0.4}><DiceTray event={roll} looks={battle.looks} /></Fitted>
  {:else}
    <Fitted fromEnd={isShot}>
      <div class="words">
        <Prompt {battle} />
        {#if hasNews && refusal}
          <p class="bad" role="alert">{refusal.text}</p>
        {:else if hasNews && preview && isShot && !isHint}
          {#if badNews}<p class="bad">{badNews.text}</p>{/if}
          <ShotSum {battle} {preview} most={room < ROOM_FOR.shot ? 2 : 3} />
        {:else if remark && showsRemark}
          <p class={remark.tone}>{remark.text}</p>
        {/if}
      </div>
    </Fitted>
    {#if draft && showsChoices}<QuickChoices {battle} {draft} />{/if}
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
    padding: 0 8px;
    font-size: 0.9375rem;
    line-height: 1.15;
    touch-action: pan-x;
  }

  .caption {
    display: flex;
    flex: 0 0 32%;
  }

  .words {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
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
