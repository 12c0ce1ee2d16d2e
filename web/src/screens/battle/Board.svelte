<!-- @component The table as it is played on, and what touching it does. A phone keeps its tools elsewhere. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { pointers } from '../../gestures/pointers';
  import type { Battle } from '../../play/battle.svelte';
  import { hideoutsOf, marksNow } from '../../play/marks';
  import { mat } from '../../play/mat.svelte';
  import Table from '../../table/Table.svelte';
  import ToolRail from '../../table/ToolRail.svelte';
  import ViewSwitch from '../../table/ViewSwitch.svelte';
  import type { Controls } from './controls.svelte';
  import EnemyPointer from './EnemyPointer.svelte';
  import { gripsOf } from './grips';
  import Grips from './Grips.svelte';
  import LessonRing from './LessonRing.svelte';
  import Notices from './Notices.svelte';
  import Tools from './Tools.svelte';

  // The screen is made afresh for each battle.
  let { bare, ...given }: { battle: Battle; controls: Controls; bare: boolean } = $props();
  const { battle, controls } = untrack(() => given);
  const { looks } = battle;
  const { camera, cursor, lasso, lookAround } = controls;

  const { draft, field } = $derived(battle);
  const { ruler } = $derived(controls);
  const offer = $derived(draft?.offer);
  let view: HTMLElement;

  // Each offer's cursor sets out from its own unit.
  $effect(() => {
    if (offer && untrack(() => draft?.picks.figures.length === 0)) cursor.hide();
  });

  /** Arrows reach the table from anywhere that has no use for them, to save tabbing back to it. */
  function onkeydown(event: KeyboardEvent) {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    if (target.closest('input, [role=log]') || document.querySelector('dialog[open]')) return;
    if (lookAround.steer(event) || cursor.steer(event)) view.focus();
    else if (key === 'Enter' && (target === view || target === document.body))
      cursor.enter(controls.handler);
    else if (key === 'Escape') controls.cancel();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => cursor.hide()} />

<div class={['board', { bare }]}>
  <div class="table">
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the keyboard) -->
    <div
      class={['view', { pointing: ruler || controls.isRoping || draft?.wantsPoint }]}
      role="application"
      aria-label="The table. Arrow keys move a cursor, Enter picks and then confirms, Escape cancels."
      tabindex="0"
      bind:this={view}
      bind:clientWidth={camera.width}
      bind:clientHeight={camera.height}
      {@attach pointers(camera, () => controls.handler)}
    >
      <Table
        {field}
        terrain={battle.terrain}
        ruins={battle.ruins}
        hexes={mat.laid}
        men={battle.men}
        props={battle.scene.placement.props}
        marks={[...marksNow(battle), ...(ruler ?? lasso).marks]}
        goals={battle.scoreboard.goals}
        hideouts={hideoutsOf(battle)}
        progress={battle.playback.progress}
        named={ruler ? [] : (draft?.units ?? [])}
        ready={ruler ? [] : (draft?.figures ?? [])}
        chosen={offer?.unit ?? null}
        grips={gripsOf(battle, camera)}
        outline={draft?.preview?.outline}
        switchable
        {looks}
        {camera}
      />
      {#if camera.eyeView.share === 0}
        <Grips {draft} pins={(ruler ?? lasso).ends} cursor={cursor.at} {camera} />
        {#if draft}<EnemyPointer {battle} side={draft.asked.side} {camera} />{/if}
      {/if}
    </div>
    {#if battle.lesson && !ruler}<LessonRing {battle} lesson={battle.lesson} {camera} />{/if}
    {#if !bare}<div class={['notices', { high: controls.isRoping || lookAround.inHand }]}>
        <Notices {battle} {controls} />
      </div>{/if}
  </div>
  {#if !bare}<ToolRail {camera}><ViewSwitch /><Tools {battle} {controls} /></ToolRail>{/if}
</div>

<style>
  .board {
    display: flex;
    container-type: size;
    grid-area: board;
  }

  .board:not(.bare) {
    margin: 4px 0;
  }

  .table {
    position: relative;
    flex: 1;
  }

  .notices {
    position: absolute;
    inset: auto 8px 8px;
    display: grid;
    gap: 6px;
    justify-items: center;
    pointer-events: none;
  }

  /* The men to be picked are mostly at the near edge, and an eye sees only sky at the top. */
  .high {
    inset-block: 8px auto;
  }

  .view {
    position: absolute;
    inset: 0;
    overflow: clip;
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .pointing {
    cursor: crosshair;
  }

  @media (orientation: landscape) {
    .board:not(.bare) {
      margin: 8px 4px;
    }

    .board:not(.bare) .view {
      border-radius: 12px;
    }
  }
</style>
