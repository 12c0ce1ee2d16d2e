<!-- @component The table as it is being built: zones, terrain, armies, and what is chosen or at fault. -->
<script lang="ts">
  import type { Point, Shape } from '../../api/types';
  import Patch from '../../table/art/Patch.svelte';
  import Terrain from '../../table/art/Terrain.svelte';
  import Tabletop from '../../table/Tabletop.svelte';
  import Heights from '../../table/marks/Heights.svelte';
  import Pin from '../../table/marks/Pin.svelte';
  import Pieces from '../../table/Pieces.svelte';
  import { course } from '../../table/shapes';
  import { mm, placed, through } from '../../table/svg';
  import type { BuilderTools } from './tools.svelte';
  import { middleOf } from './reshaping';
  import type { Thing } from './things';

  let { tools, cursor }: { tools: BuilderTools; cursor: Point | null } = $props();

  const { editor, camera, pen, eye } = $derived(tools);
  const { size, things, terrain, looks, card, held } = $derived(editor);
  const { scale, turn } = $derived(camera);
  const field = $derived({ ...card.field, size });
  const felt = $derived({ y: -mm(size.depth), width: mm(size.width), height: mm(size.depth) });
  const menOf = (things: Thing[]) =>
    things.flatMap(({ men = [] }) => men).map((man, id) => ({ ...man, id }));
  const men = $derived(menOf(things.filter(({ absence }) => !absence)));
  const ghosts = $derived(menOf(things.filter(({ absence }) => absence)));
  const markers = $derived(
    things.flatMap(({ prop }) => prop ?? []).map((prop, id) => ({ ...prop, id })),
  );
  const faulty = $derived(things.filter(({ key }) => editor.problemsOf(key).length > 0));
  const zones = $derived(
    editor.file.side.map(
      (_, side) =>
        things.find(({ key }) => key === `side.${side}.zone`)?.shape ?? field.sides[side]?.zone,
    ),
  );
  const compass = $derived<[string, Point][]>([
    ['N', [size.width / 2, size.depth]],
    ['E', [size.width, size.depth / 2]],
    ['S', [size.width / 2, 0]],
    ['W', [0, size.depth / 2]],
  ]);

  const isNamed = ({ key, sort, men, absence }: Thing) =>
    sort === 'unit'
      ? absence || men?.length === 0 || camera.width > 600
      : /^(area|thing)\./.test(key);

  /** Just below a unit's men, a thing or an area, as the screen has it. */
  function tagPlace({ shape, sort, men = [] }: Thing): Point {
    const [x, y] = camera.toScreen(middleOf([shape]));
    if (sort === 'marker') return [x, y + 18];
    if (sort === 'area')
      return [x, Math.max(...course(shape).map((at) => camera.toScreen(at)[1])) + 10];
    return [x, Math.max(y, ...men.map((it) => camera.toScreen(it.at)[1] + it.radius * scale + 12))];
  }

  /** What to draw under a thing to make it glow. */
  function auras({ shape, men = [] }: Thing, pixels: number): Shape[] {
    const disc = (at: Point, radius: number): Shape => ({ type: 'disc', at, radius });
    if (men.length > 0) return men.map((man) => disc(man.at, man.radius + pixels / scale));
    return [disc(middleOf([shape]), (14 + pixels) / scale)];
  }
</script>

{#snippet outline(thing: Thing, colour: string, pixels: number)}
  {#if thing.sort === 'unit' || thing.sort === 'marker'}
    {#each auras(thing, pixels + 2) as shape, index (index)}<Patch {shape} paint={colour} />{/each}
  {:else if thing.shape.type === 'strip'}
    <g opacity={pixels > 3 ? 0.55 : 0.25}>
      <Patch
        shape={{ ...thing.shape, width: thing.shape.width + (2 * pixels) / scale }}
        paint={colour}
      />
    </g>
    <path class="line" d={through(thing.shape.line)} stroke={colour} stroke-width="2" />
  {:else}
    <path class="line" d={through(course(thing.shape))} stroke={colour} stroke-width={pixels} />
  {/if}
{/snippet}

<svg aria-hidden="true">
  <g transform={camera.transform}>
    <Tabletop {field} {terrain}>
      {#if editor.photo.url}
        <image
          {...felt}
          href={editor.photo.url}
          opacity={editor.photo.strength}
          preserveAspectRatio="none"
        />
      {/if}
    </Tabletop>
  </g>
</svg>
<svg class="moving" aria-hidden="true">
  <g transform={camera.transform}>
    {#each zones as zone, side (side)}
      {#if zone}
        <path class="line zone" style={looks(side).style} d={through(course(zone))} />
      {/if}
    {/each}
    {#each things.filter(({ sort }) => sort === 'area') as { key, shape } (key)}
      <Patch {shape} paint="#ffffff38" />
      <path class="line area" d={through(course(shape))} />
    {/each}
    {#if eye?.shade}<image {...felt} href={eye.shade} preserveAspectRatio="none" />{/if}
    {#each faulty as thing (thing.key)}{@render outline(thing, '#ff3b2b', 7)}{/each}
    {#each held as thing (thing.key)}{@render outline(thing, '#ffe27a', 3)}{/each}
    <Pieces {men} {ghosts} props={markers} {looks} {scale} {turn} />
    {#if pen}
      {#if pen.shape}
        <g opacity="0.7"><Terrain kind={pen.entry.piece.kind} shapes={[pen.shape]} /></g>
      {/if}
      {#if pen.points.length > 1 && (pen.shapeType === 'line' || pen.shapeType === 'outline')}
        <path class="line" d={through(pen.points)} stroke="#fff" stroke-width="2" />
      {/if}
      {#each pen.points as at, index (index)}
        <circle transform={placed(at)} r={mm(4 / scale)} fill="#fff" />
      {/each}
    {/if}
  </g>
</svg>
{#if field.has_heights}<Heights {terrain} measure={editor.scale.measure} {camera} />{/if}
<div aria-hidden="true">
  {#each compass as [letter, at] (letter)}
    <Pin at={camera.toScreen(at)}><b class="compass">{letter}</b></Pin>
  {/each}
  {#each things.filter(isNamed) as thing (thing.key)}
    <Pin at={tagPlace(thing)}>
      <span class="tag">
        <span>{thing.name}</span>{#if thing.absence}<i>{thing.absence}</i>{/if}
      </span>
    </Pin>
  {/each}
  {#each faulty as thing (thing.key)}
    {const [x, y] = $derived(camera.toScreen(camera.onTable(middleOf([thing.shape]))))}
    <Pin at={[x, y - 20]}><b class="fault">!</b></Pin>
  {/each}
  {#if cursor}<Pin at={camera.toScreen(cursor)}><span class="cursor"></span></Pin>{/if}
</div>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  /* A layer of its own, so that the terrain is not painted again as a unit is dragged. */
  .moving {
    will-change: transform;
  }

  .line {
    fill: none;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .zone {
    fill: var(--plastic);
    fill-opacity: 0.1;
    stroke: var(--shine);
    stroke-width: 1.5;
    stroke-dasharray: 7 5;
  }

  .area {
    stroke: #fff;
    stroke-width: 2;
    stroke-dasharray: 3 4;
  }

  .tag span {
    max-width: 9rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .tag i {
    color: var(--brass);
  }

  b,
  .cursor {
    display: grid;
    place-items: center;
    width: 18px;
    aspect-ratio: 1;
    border-radius: 50%;
    line-height: 1;
  }

  .compass {
    background: #69451f;
    font-size: 0.65rem;
  }

  .fault {
    width: 24px;
    border: 2px solid #fff;
    background: var(--bad);
  }

  .tag {
    display: flex;
    gap: 4px;
    padding: 0 6px;
    border-radius: 6px;
    background: #2a1e16d0;
    font-size: 0.75rem;
  }

  .cursor {
    width: 26px;
    border: 3px solid #1565d8;
    background: radial-gradient(#1565d8 2px, transparent 3px);
    box-shadow: 0 0 0 2px #fff;
  }
</style>
