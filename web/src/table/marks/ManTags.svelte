<!-- @component Each man's letter, his lives and his wound markers. -->
<script lang="ts">
  import type { FigureId } from '../../api/types';
  import type { Looks } from '../art/sides';
  import { LETTER, type Letter } from './letters';
  import Lives from './Lives.svelte';
  import Pin from './Pin.svelte';

  let { letters, ready, looks }: { letters: Letter[]; ready: FigureId[]; looks: Looks } = $props();
</script>

{#each letters as { man, at, picked, isCrowded } (man.id)}
  <Pin {at}>
    <span
      class={['tag', { ready: ready.includes(man.id), picked, crowded: isCrowded }]}
      style={looks(man.side).style}
      style:height="{LETTER}px"
      data-man={man.id}
      aria-hidden="true"
    >
      {#if man.tag !== null}<b>{man.tag}</b>{/if}
      <Lives {man} />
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

  /* It may lie on another man, whose taps it must not take. */
  .crowded b {
    pointer-events: none;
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
