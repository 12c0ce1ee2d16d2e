<!-- @component Marks that lie on the ground, under the figures: paths, lines and rings. -->
<script lang="ts">
  import type { FigureId, Mark, Point } from '../../api/types';
  import type { Looks } from '../art/sides';
  import type { Camera } from '../camera.svelte';
  import { between, legs } from '../geometry';
  import { type Man, onTable, shownRadius } from '../men';
  import { hoop, pointing, taut, trail } from './lay';
  import { TONES } from './marks';

  type Props = {
    marks: Mark[];
    men: Man[];
    /** The men who have something still to do. */
    ready: FigureId[];
    /** The men who give way to their ghosts. */
    faded: FigureId[];
    looks: Looks;
    camera: Camera;
  };
  let { marks, men, ready, faded, looks, camera }: Props = $props();

  /** A ring so many pixels clear of a man's base. */
  const round = (man: Man, at: Point, clear: number) =>
    hoop(camera, at, shownRadius(man, camera.scale) + clear / camera.scale);
</script>

{#each marks as mark (mark)}
  {#if mark.type === 'path'}
    {const d = $derived(trail(camera, mark.points))}
    {const last = $derived(legs(mark.points).at(-1))}
    <g class={mark.tone} color={TONES[mark.tone]}>
      <path class="shade" {d} />
      <path class="way" {d} />
      {#if last}
        {const [from, to] = $derived([between(...last, 0.99), last[1]])}
        <path d="M-4 6L0 0L4 6" transform={pointing(camera.toScreen(from), camera.toScreen(to))} />
      {/if}
    </g>
  {:else if mark.type === 'line'}
    {const d = $derived(taut(camera, mark.from, mark.to))}
    <g class={mark.tone} color={TONES[mark.tone]}>
      <path class="shade" {d} />
      <path class="sight" {d} />
    </g>
  {:else if mark.type === 'counter'}
    <path class="tether" style={looks(mark.side).style} d={taut(camera, mark.from, mark.at)} />
  {:else if mark.type === 'ring' || mark.type === 'ghost'}
    {const man = $derived(men[mark.figure])}
    {#if man && !(mark.type === 'ring' && (faded.includes(man.id) || !onTable(man)))}
      <path
        class={['ring', mark.tone]}
        color={TONES[mark.tone]}
        d={mark.type === 'ring' ? round(man, man.at, 4) : round(man, mark.at, 1.5)}
      />
    {/if}
  {/if}
{/each}

{#each men.filter((man) => ready.includes(man.id) && onTable(man)) as man (man.id)}
  <path class="ready" d={round(man, man.at, 3.5)} />
{/each}

<style>
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .ready {
    fill: var(--brass);
    stroke: #4d3505;
    stroke-width: 1;
  }

  .ring {
    fill: currentColor;
    fill-opacity: 0.35;
  }

  .shade {
    stroke: #1b220f38;
    stroke-width: 3.5;
  }

  .way {
    stroke-dasharray: 6 5;
  }

  .sight {
    stroke-width: 1.5;
  }

  /* A blocked line is broken as well as red, so that it reads without colour. */
  .bad .sight {
    stroke-width: 2.5;
    stroke-dasharray: 2 6;
  }

  .warning .way {
    stroke-width: 1.5;
    stroke-dasharray: 2 7;
  }

  .warning .shade {
    display: none;
  }

  .faint {
    opacity: 0.45;
  }

  .faint .shade {
    display: none;
  }

  .tether {
    stroke: var(--deep);
    stroke-dasharray: 1 6;
  }
</style>
