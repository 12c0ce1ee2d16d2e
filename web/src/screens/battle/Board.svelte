<!-- @component The table as it is played on: the map, what touching it does, and its tools. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Command } from '../../gestures/command';
  import { Cursor } from '../../gestures/cursor.svelte';
  import { LookAround } from '../../gestures/lookAround.svelte';
  import { Lasso } from '../../gestures/lasso.svelte';
  import { pointers } from '../../gestures/pointers';
  import { Ruler } from '../../gestures/ruler.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import { edgeOf } from '../../play/edge';
  import { interestOf, marksNow } from '../../play/marks';
  import { mat } from '../../play/mat.svelte';
  import { Camera } from '../../table/camera.svelte';
  import { pace } from '../../table/pace.svelte';
  import Table from '../../table/Table.svelte';
  import LessonRing from './LessonRing.svelte';
  import { followPlay } from './follow.svelte';
  import { gripsOf } from './grips';
  import Grips from './Grips.svelte';
  import Notices from './Notices.svelte';
  import Tools from './Tools.svelte';
  import ToyTools from './ToyTools.svelte';

  // The screen is made afresh for each battle.
  let given: { battle: Battle } = $props();
  const battle = untrack(() => given.battle);
  const { field, looks } = battle;

  const ownEdge = $derived(edgeOf(battle, battle.seats[0]?.sides[0] ?? 0));
  const camera = new Camera(
    field.size,
    untrack(() => ownEdge),
    () => pace.of(400),
  );
  const cursor = new Cursor(battle, camera);
  const lasso = new Lasso(battle, cursor);
  const command = new Command(battle, lasso);
  const lookAround = new LookAround(
    camera,
    () => battle.men,
    () => interestOf(battle),
  );
  let ruler = $state.raw<Ruler | null>(null);
  let view: HTMLElement;

  const { draft } = $derived(battle);
  const offer = $derived(draft?.offer);
  const roping = $derived(!ruler && lasso.inHand && draft !== null && draft.pickable.length > 0);
  const handler = $derived(lookAround.inHand ? lookAround : (ruler ?? (roping ? lasso : command)));

  $effect(() => {
    const edge = ownEdge;
    untrack(() => camera.sitAt(edge));
  });

  followPlay(battle, camera);

  // Each offer's cursor sets out from its own unit.
  $effect(() => {
    if (offer && untrack(() => draft?.picks.figures.length === 0)) cursor.hide();
  });

  function toggleRuler() {
    ruler = ruler ? null : new Ruler(() => battle.men, field.measure);
  }

  /** Arrows reach the table from anywhere that has no use for them, to save tabbing back to it. */
  function onkeydown(event: KeyboardEvent) {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    if (target.closest('input, [role=log]') || document.querySelector('dialog[open]')) return;
    if (lookAround.steer(event) || cursor.steer(event)) view.focus();
    else if (key === 'Enter' && (target === view || target === document.body))
      cursor.enter(handler);
    else if (key === 'Escape' && lookAround.inHand) lookAround.toggle();
    else if (key === 'Escape' && ruler) toggleRuler();
    else if (key === 'Escape' && roping) lasso.toggle();
    else if (key === 'Escape') draft?.cancel();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} onpointerdown={() => cursor.hide()} />

<div class="board">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (an application takes the keyboard) -->
  <div
    class={['view', { pointing: ruler || roping || draft?.wantsPoint }]}
    role="application"
    aria-label="The table. Arrow keys move a cursor, Enter picks and then confirms, Escape cancels."
    tabindex="0"
    bind:this={view}
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach pointers(camera, () => handler)}
  >
    <Table
      {field}
      terrain={battle.terrain}
      ruins={battle.ruins}
      hexes={mat.laid}
      men={battle.men}
      props={battle.scene.placement.props}
      marks={[...marksNow(battle), ...(ruler ?? lasso).marks]}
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
    {/if}
  </div>
  {#if battle.lesson && !ruler}<LessonRing {battle} lesson={battle.lesson} {camera} />{/if}
  <Tools {battle} {camera} {lasso} measuring={ruler !== null} onruler={toggleRuler} />
  <ToyTools {camera} {lookAround} />
  <Notices {battle} {ruler} {roping} />
</div>

<style>
  .board {
    position: relative;
    container-type: size;
    grid-area: board;
    margin: 4px 0;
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
    .board {
      margin: 8px 8px 8px 4px;
    }

    .view {
      border-radius: 12px;
    }
  }
</style>
