<!-- @component The knobs that turn, size and reshape the chosen thing, and the eye that looks round. -->
<script lang="ts">
  import { mdiArrowTopLeftBottomRight, mdiEye, mdiPlus, mdiRotateRight } from '@mdi/js';
  import type { Point } from '../../api/types';
  import type { Pixel } from '../../table/camera.svelte';
  import { between, boxAround, clamp, distance, legs, plus, turned } from '../../table/geometry';
  import { course, extremes } from '../../table/shapes';
  import type { BuilderTools } from './tools.svelte';
  import Grip from './Grip.svelte';
  import { type Hold, hold, holdCorner } from './handling';
  import { middleOf, type Motion, pointsOf, withPoints } from './reshaping';
  import { swing } from './things';

  let { tools }: { tools: BuilderTools } = $props();

  const { editor, camera, eye, pen } = $derived(tools);
  const { thing, held } = $derived(editor);
  const pivot = $derived(middleOf(held.map(({ shape }) => shape)));
  const box = $derived(
    boxAround(held.flatMap(({ shape }) => extremes(shape)).map((at) => camera.toScreen(at))),
  );

  /** Clear of the view's edges, and of the tools down its right side. */
  const inView = ([x, y]: Pixel): Pixel => [
    clamp(x, 22, camera.width - 22),
    clamp(y, 22, camera.height - 22),
  ];

  /** Ahead of a unit, and above anything else. */
  const turner = $derived.by((): Pixel => {
    if (thing?.facing === undefined) return [box.middle[0], box.least[1] - 30];
    const reach = Math.max(0, ...(thing.men ?? []).map((man) => distance(man.at, pivot)));
    return camera.toScreen(plus(pivot, turned([0, reach + 40 / camera.scale], -thing.facing)));
  });

  function swinging(motion: (pivot: Point, from: Point, to: Point) => Motion) {
    return (from: Pixel): Hold<Pixel> => {
      const [inHand, about, start] = [hold(editor), pivot, camera.toTable(from)];
      return { ...inHand, move: (to) => inHand.move(motion(about, start, camera.toTable(to))) };
    };
  }

  function corner(index: number, isNew = false): Hold<Pixel> {
    const inHand = holdCorner(editor, index, 10 / camera.scale, isNew);
    return { ...inHand, move: (to) => inHand.move(camera.toTable(to)) };
  }

  function dropCorner(index: number) {
    if (!thing) return;
    const points = pointsOf(thing.shape).toSpliced(index, 1);
    if (points.length < (thing.shape.type === 'strip' ? 2 : 3)) return;
    editor.edit((file) => thing.put(file, withPoints(thing.shape, points)));
    tools.pick();
  }

  function carryEye(): Hold<Pixel> {
    const was = eye?.at;
    const put = (at?: Point) => eye && at && (eye.at = at);
    return { move: (to) => put(camera.onTable(camera.toTable(to))), cancel: () => put(was) };
  }
</script>

<div>
  {#if thing && !pen && thing.sort !== 'marker'}
    {#if editor.reshaping}
      {#each legs(course(thing.shape)) as [from, to], index (index)}
        {const at = $derived(camera.toScreen(between(from, to, 0.5)))}
        <!-- The knob that is being dragged must stay, so one with no room is only put out of sight. -->
        <span class={{ crowded: distance(from, to) * camera.scale < 70 }}>
          <Grip
            {at}
            label="Add a corner after corner {index + 1}"
            icon={mdiPlus}
            faint
            grab={() => corner(index + 1, true)}
            ontap={() => corner(index + 1, true).move(at)}
          />
        </span>
      {/each}
      {#each pointsOf(thing.shape) as at, index (index)}
        <Grip
          at={camera.toScreen(at)}
          label="Corner {index + 1}"
          grab={() => corner(index)}
          ondelete={() => dropCorner(index)}
        />
      {/each}
    {:else}
      {#if thing.sort === 'unit' || thing.shape.type !== 'disc'}
        <Grip
          at={inView(turner)}
          label="Drag to turn"
          icon={mdiRotateRight}
          pointerOnly
          grab={swinging((pivot, from, to) => ({ degrees: swing(pivot, from, to) }))}
        />
      {/if}
      {#if thing.sort !== 'unit'}
        <Grip
          at={inView(plus(box.most, [20, 20]))}
          label="Drag to size"
          icon={mdiArrowTopLeftBottomRight}
          pointerOnly
          grab={swinging((pivot, from, to) => ({
            factor: distance(pivot, to) / distance(pivot, from),
          }))}
        />
      {/if}
    {/if}
  {/if}
  {#if eye}
    <Grip at={camera.toScreen(eye.at)} label="The lookout" icon={mdiEye} grab={carryEye} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }

  .crowded:not(:focus-within) {
    visibility: hidden;
  }
</style>
