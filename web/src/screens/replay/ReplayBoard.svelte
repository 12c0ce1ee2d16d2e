<!-- @component The table of a replay, which can be looked round but not touched. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { LookAround } from '../../gestures/lookAround.svelte';
  import type { TouchHandler } from '../../gestures/touch';
  import { pointers } from '../../gestures/pointers';
  import { sceneOf } from '../../play/marks';
  import { Camera } from '../../table/camera.svelte';
  import { pace } from '../../table/pace.svelte';
  import Table from '../../table/Table.svelte';
  import ToolRail from '../../table/ToolRail.svelte';
  import ViewSwitch from '../../table/ViewSwitch.svelte';
  import ToyNotice from '../battle/ToyNotice.svelte';
  import ToyTools from '../battle/ToyTools.svelte';
  import type { ReplayPlayer } from './player.svelte';

  let given: { player: ReplayPlayer } = $props();
  const player = untrack(() => given.player);
  const { field, looks } = player;

  const IDLE: TouchHandler = { tap: () => {}, grab: () => null };
  const camera = new Camera(field.size, field.sides[0]?.edge ?? 'south', () => pace.of(400));
  const lookAround = new LookAround(camera, () => player.men);

  // Once the viewer has closed in, the camera goes where the action is.
  $effect(() => {
    const { moment, advice } = player;
    const event = advice.length > 0 ? { ...moment.event, marks: advice } : moment.event;
    untrack(() => camera.width > 0 && camera.show(sceneOf(event, player.men)));
  });
</script>

<div class="stage">
  <div
    class="view"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach pointers(camera, () => (lookAround.inHand ? lookAround : IDLE))}
  >
    <Table
      {field}
      terrain={player.terrain}
      ruins={player.ruins}
      hexes={false}
      men={player.men}
      props={player.scene.placement.props}
      marks={player.marks}
      progress={player.progress}
      named={[]}
      ready={[]}
      chosen={null}
      switchable
      {looks}
      {camera}
    />
  </div>
  <div class="said"><ToyNotice {lookAround} /></div>
  <ToolRail {camera}><ViewSwitch /><ToyTools {camera} {lookAround} /></ToolRail>
</div>

<style>
  .stage {
    position: relative;
    display: flex;
    container-type: size;
    grid-area: board;
    margin: 4px 0;
  }

  .view {
    position: relative;
    flex: 1;
    overflow: clip;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .said {
    position: absolute;
    inset: 4px 104px auto 4px;
    display: flex;
    pointer-events: none;
  }
</style>
