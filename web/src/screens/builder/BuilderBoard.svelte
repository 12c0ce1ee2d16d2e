<!-- @component The table as it is built on: the drawing, what touching it does, and its tools. -->
<script lang="ts">
  import { mdiEyeOutline } from '@mdi/js';
  import type { Point } from '../../api/types';
  import type { TouchHandler } from '../../gestures/touch';
  import { pointers } from '../../gestures/pointers';
  import { plus, times } from '../../table/geometry';
  import ToolRail from '../../table/ToolRail.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { BuilderTools } from './tools.svelte';
  import Drawing from './Drawing.svelte';
  import Grips from './Grips.svelte';
  import { arranging } from './handling';
  import { ARROWS, steer } from './keys';

  let { tools }: { tools: BuilderTools } = $props();

  const { editor, camera, pen, eye } = $derived(tools);
  let [width, height] = $state([0, 0]);
  let cursor = $state.raw<Point | null>(null);

  const handler = $derived.by((): TouchHandler => {
    if (pen) return pen;
    const usual = arranging(editor);
    return eye ? { ...usual, tap: ({ at }) => (eye.at = at) } : usual;
  });

  $effect.pre(() => void Object.assign(camera, { width, height }));
  $effect(() => void eye?.look());

  /** With nothing chosen, the arrows move a cursor and Enter taps with it. */
  function onkeydown(event: KeyboardEvent) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const arrow = ARROWS[key];
    if (altKey || ctrlKey || metaKey) return;
    if (!pen && steer(tools, event)) cursor = null;
    else if (arrow) {
      const step = camera.stride(times(arrow, shiftKey ? 2 : 16));
      cursor = camera.onTable(plus(cursor ?? tools.middle, step));
      camera.show([cursor]);
    } else if (key === 'Enter' && (cursor || !editor.thing)) {
      cursor ??= tools.middle;
      handler.tap({ at: cursor, reach: 14 / camera.scale });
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
    bind:this={tools.view}
    bind:clientWidth={width}
    bind:clientHeight={height}
    {onkeydown}
    onblur={() => (cursor = null)}
    onpointerdown={() => (cursor = null)}
    {@attach pointers(camera, () => handler)}
  >
    <Drawing {tools} cursor={editor.thing && !pen ? null : cursor} />
  </div>
  <Grips {tools} />
  <ToolRail {camera}>
    <button class="dark tool" aria-pressed={eye !== null} onclick={() => tools.toggleEye()}>
      <Icon path={mdiEyeOutline} size={20} />Sight
    </button>
  </ToolRail>
  {#if eye}<p role="status">{eye.summary}</p>{/if}
</div>

<style>
  .worktop {
    position: relative;
    display: flex;
    container-type: size;
    grid-area: table;
  }

  .view {
    position: relative;
    flex: 1;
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
