<!-- @component The table of a replay, which can be looked round but not touched. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Gaze } from '../../gestures/gaze.svelte';
  import type { Hand } from '../../gestures/hand';
  import { pointers } from '../../gestures/pointers';
  import { sceneOf } from '../../play/marks';
  import { Camera } from '../../table/camera.svelte';
  import { pace } from '../../table/pace.svelte';
  import Table from '../../table/Table.svelte';
  import ToolRail from '../../table/ToolRail.svelte';
  import ViewSwitch from '../../table/ViewSwitch.svelte';
  import ToyTools from '../battle/ToyTools.svelte';
  import type { Reel } from './reel.svelte';

  let given: { reel: Reel } = $props();
  const reel = untrack(() => given.reel);
  const { field, looks } = reel;

  const IDLE: Hand = { tap: () => {}, grab: () => null };
  const camera = new Camera(field.size, field.sides[0]?.edge ?? 'south', () => pace.of(400));
  const gaze = new Gaze(camera, () => reel.men);

  // Once the viewer has closed in, the camera goes where the action is.
  $effect(() => {
    const { event } = reel.moment;
    untrack(() => camera.width > 0 && camera.show(sceneOf(event, reel.men)));
  });
</script>

<div class="stage">
  <div
    class="view"
    bind:clientWidth={camera.width}
    bind:clientHeight={camera.height}
    {@attach pointers(camera, () => (gaze.inHand ? gaze : IDLE))}
  >
    <Table
      {field}
      terrain={reel.terrain}
      ruins={reel.ruins}
      hexes={false}
      men={reel.men}
      props={reel.scene.placement.props}
      marks={reel.marks}
      progress={reel.progress}
      named={[]}
      ready={[]}
      chosen={null}
      switchable
      {looks}
      {camera}
    />
  </div>
  <ToolRail {camera}><ViewSwitch /></ToolRail>
  <ToyTools {camera} {gaze} />
</div>

<style>
  .stage {
    position: relative;
    grid-area: board;
    margin: 4px 0;
  }

  .view {
    position: absolute;
    inset: 0;
    overflow: clip;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
</style>
