<!-- @component Each man's letter, and his wound markers. -->
<script lang="ts">
  import type { FigureId, Mark } from '../../api/types';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import { type Man, onTable } from '../men';
  import { LETTER, letter } from './letters';
  import { marksOf } from './marks';
  import Pin from './Pin.svelte';

  type Props = { men: Man[]; marks: Mark[]; ready: FigureId[]; looks: Looks; camera: Camera };
  let { men, marks, ready, looks, camera }: Props = $props();

  /** Pixels across a base, below which letters would bury the men that they name. */
  const LEAST = 7;

  const ringed = $derived(marksOf(marks, 'ring').filter(({ tone }) => tone === 'good'));
  const picked = (man: Man) => ringed.some(({ figure }) => figure === man.id);
  const vital = (man: Man) => man.markers > 0 || picked(man);
  const shown = (man: Man) =>
    vital(man) || ready.includes(man.id) || 2 * man.radius * camera.scale >= LEAST;
  const tags = $derived(
    letter(
      men.filter((man) => onTable(man) && shown(man)),
      vital,
      camera,
    ),
  );
</script>

{#each tags as { man, at } (man.id)}
  <Pin {at}>
    <span
      class={['tag', { ready: ready.includes(man.id), picked: picked(man) }]}
      style={looks(man.side).style}
      style:height="{LETTER}px"
      data-man={man.id}
      aria-hidden="true"
    >
      {#if man.tag !== null}<b>{man.tag}</b>{/if}
      {#each { length: man.markers }, index (index)}<i></i>{/each}
    </span>
  </Pin>
{/each}

<style>
  .tag {
    display: flex;
    align-items: center;
  }

  b {
    min-width: 14px;
    padding: 0 2px;
    border-radius: 4px;
    background: var(--base);
    color: var(--rim);
    font-size: 11.5px;
    line-height: 14px;
    text-align: center;
  }

  .ready b {
    pointer-events: auto;
    cursor: pointer;
    background: var(--brass);
    color: var(--ink);
    box-shadow: 0 0 0 1px #4d3505;
  }

  .picked b {
    box-shadow:
      0 0 0 1px #4d3505,
      0 0 0 3px #fff;
  }

  i {
    width: 9px;
    height: 9px;
    border: 1.5px solid #fff;
    border-radius: 0 50% 50%;
    background: #d81e12;
    rotate: 45deg;
  }
</style>
