<!-- @component Marks that lie flat on the felt, under the figures: paths, lines, rings and ghosts. -->
<script lang="ts">
  import type { FigureId, Mark } from '../../api/types';
  import Figure from '../art/Figure.svelte';
  import type { Looks } from '../art/sides';
  import { heading, legs } from '../geometry';
  import { type Man, shownRadius } from '../men';
  import { mm, placed, through } from '../svg';
  import { TONES } from './marks';

  type Props = { marks: Mark[]; men: Man[]; faded: FigureId[]; looks: Looks; scale: number };
  let { marks, men, faded, looks, scale }: Props = $props();

  const pixel = $derived(mm(1 / scale));
</script>

{#each marks as mark (mark)}
  {#if mark.type === 'path'}
    {const last = $derived(legs(mark.points).at(-1))}
    <g class={mark.tone} color={TONES[mark.tone]}>
      <path class="shade" d={through(mark.points)} />
      <path class="way" d={through(mark.points)} />
      {#if last}
        <path
          d="M-4 6L0 0L4 6"
          transform="{placed(last[1])} rotate({heading(...last)}) scale({pixel})"
        />
      {/if}
    </g>
  {:else if mark.type === 'line'}
    <g class={mark.tone} color={TONES[mark.tone]}>
      <path class="shade" d={through([mark.from, mark.to])} />
      <path class="sight" d={through([mark.from, mark.to])} />
    </g>
  {:else if mark.type === 'counter'}
    <path class="tether" style={looks(mark.side).style} d={through([mark.from, mark.at])} />
  {:else if mark.type === 'ring' || mark.type === 'ghost'}
    {const man = $derived(men[mark.figure])}
    {#if man && !(mark.type === 'ring' && (faded.includes(man.id) || man.pose === 'removed'))}
      {const radius = $derived(mm(shownRadius(man, scale)))}
      <g
        class={mark.tone}
        color={TONES[mark.tone]}
        transform={placed(mark.type === 'ghost' ? mark.at : man.at)}
      >
        <circle r={radius + (mark.type === 'ring' ? 4 : 1.5) * pixel} />
        {#if mark.type === 'ghost'}
          <g opacity={faded.includes(man.id) ? 0.95 : 0.6} transform="scale({radius / 10})">
            <Figure
              kind={man.kind}
              traits={man.traits}
              radius={man.radius}
              look={looks(man.side)}
              facing={mark.facing ?? man.facing}
              pose={mark.pose ?? man.pose}
            />
          </g>
        {/if}
      </g>
    {/if}
  {/if}
{/each}

<style>
  path,
  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  circle {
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
