<!-- @component Sets a photo's scale: where the table's corners are in it, and how big the table is. -->
<script lang="ts">
  import { mdiRotateRight } from '@mdi/js';
  import { untrack } from 'svelte';
  import type { Point } from '../../api/types';
  import { clamp } from '../../table/geometry';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { remeasure, resize, Scale } from './blueprint';
  import Grip from './Grip.svelte';
  import type { Hold } from './handling';
  import { areInOrder, type Corners, type Photo, straightened } from './photo';
  import TableSize from './TableSize.svelte';
  import type { TableEditor } from './editor.svelte';

  type Props = { editor: TableEditor; picked: Photo; onclose: () => void };
  let { editor, picked, onclose }: Props = $props();

  const NAMES = ['North-west', 'North-east', 'South-east', 'South-west'];
  let corners = $state<Corners>([
    [0.1, 0.1],
    [0.9, 0.1],
    [0.9, 0.9],
    [0.1, 0.9],
  ]);
  const table = $state(untrack(() => ({ ...editor.file.table })));
  let [width, height] = $state([1, 1]);

  function grab(index: number): Hold<Point> {
    const was = $state.snapshot(corners);
    return {
      move: ([x, y]) => (corners[index] = [clamp(x / width, 0, 1), clamp(y / height, 0, 1)]),
      cancel: () => (corners = was),
    };
  }

  function use() {
    editor.photo.url = straightened(picked, $state.snapshot(corners), [table.width, table.depth]);
    editor.edit((file) => {
      remeasure(file, new Scale(table.unit).measure);
      resize(file, table.width, table.depth);
    });
    onclose();
  }
</script>

<Dialog title="Where is the table?" size="wide" {onclose}>
  <p>Drag the four pins to its corners, and say how big it really is.</p>
  <figure bind:clientWidth={width} bind:clientHeight={height}>
    <img src={picked.url} alt="Your table" draggable="false" />
    <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 0H1V1H0ZM{corners.join('L')}Z" fill="#0007" fill-rule="evenodd" />
      <path d="M{corners.join('L')}Z" fill="none" stroke="#ffe27a" stroke-width="2" />
    </svg>
    {#each corners as [x, y], index (index)}
      {const name = NAMES[index] ?? ''}
      <Grip
        at={[x * width, y * height]}
        label="{name} corner"
        text={name.replace(/(.).*-(.).*/, '$1$2').toUpperCase()}
        grab={() => grab(index)}
      />
    {/each}
  </figure>
  <TableSize
    {table}
    onresize={(width, depth) => Object.assign(table, { width, depth })}
    onmeasure={(unit) => (table.unit = unit)}
  />
  {#if !areInOrder(corners)}
    <p class="problem" role="alert">The pins go clockwise round the table: NW, NE, SE and SW.</p>
  {/if}
  <div class="buttons">
    <button onclick={() => (corners = [corners[1], corners[2], corners[3], corners[0]])}>
      <Icon path={mdiRotateRight} /> Move north round
    </button>
    <button class="primary" disabled={!areInOrder(corners)} onclick={use}>Use the photo</button>
  </div>
</Dialog>

<style>
  figure {
    position: relative;
    width: fit-content;
    max-width: 100%;
    margin: 6px auto;
  }

  img {
    display: block;
    max-width: 100%;
    max-height: 46dvh;
    user-select: none;
  }

  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  path {
    vector-effect: non-scaling-stroke;
  }
</style>
