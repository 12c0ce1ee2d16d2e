<!-- @component The table as it is built on: the drawing, the hands that touch it, and its tools. -->
<script lang="ts">
  import { mdiEyeOutline } from '@mdi/js';
  import type { Point } from '../../api/types';
  import type { Hand } from '../../gestures/hand';
  import { pointers } from '../../gestures/pointers';
  import { plus, times } from '../../table/geometry';
  import ToolRail from '../../table/ToolRail.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Desk } from './desk.svelte';
  import Drawing from './Drawing.svelte';
  import Grips from './Grips.svelte';
  import { arranging } from './handling';
  import { ARROWS, steer } from './keys';

  let { desk }: { desk: Desk } = $props();

  const { shop, camera, pen, eye } = $derived(desk);
  let [width, height] = $state([0, 0]);
  let cursor = $state.raw<Point | null>(null);

  const hand = $derived.by((): Hand => {
    if (pen) return pen;
    const usual = arranging(shop);
    return eye ? { ...usual, tap: ({ at }) => (eye.at = at) } : usual;
  });

  $effect.pre(() => void Object.assign(camera, { width, height }));
  $effect(() => void eye?.look());

  /** With nothing chosen, the arrows move a cursor and Enter taps with it. */
  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const arrow = ARROWS[key];
    if (altKey || ctrlKey || metaKey) return;
    if (!pen && steer(desk, event)) cursor = null;
    else if (arrow) {
      const step = camera.stride(times(arrow, shiftKey ? 2 : 16));
      cursor = camera.onTable(plus(cursor ?? desk.middle, step));
      camera.show([cursor]);
    } else if (key === 'Enter' && (cursor || !shop.thing)) {
      cursor ??= desk.middle;
      hand.tap({ at: cursor, reach: 14 / camera.scale });
    } else return;
    event.preventDefault();
  }
</script>

<div class="worktop">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application takes the keyboard) -->
  <div
    class={['view', { pointing: pen || eye }]}
    role="application"
    aria-label="The table. Arrow keys move what is chosen, or else a cursor, and Enter taps with it."
    tabindex="0"
    bind:this={desk.view}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onkeydown}
    onblur={() => (cursor = null)}
    onpointerdown={() => (cursor = null)}
    {@attach pointers(camera, () => hand)}
  >
    <Drawing {desk} cursor={shop.thing && !pen ? null : cursor} />
  </div>
  <Grips {desk} />
  <ToolRail {camera}>
    <button class="dark tool" aria-pressed={eye !== null} onclick={() => desk.toggleEye()}>
      <Icon path={mdiEyeOutline} size={20} />Sight
    </button>
  </ToolRail>
  {#if eye}<p role="status">{eye.summary}</p>{/if}
</div>

<style>
  .worktop {
    position: relative;
    grid-area: table;
  }

  .view {
    position: absolute;
    inset: 0;
    overflow: clip;
    border-radius: 12px;
    outline-offset: -3px;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }

  .pointing {
    cursor: crosshair;
  }

  p {
    position: absolute;
    inset: auto 54px 2px 6px;
    width: fit-content;
    margin: auto;
    padding: 2px 10px;
    border-radius: 8px;
    background: #1a110ae0;
    font-size: 0.8rem;
    pointer-events: none;
  }
</style>
