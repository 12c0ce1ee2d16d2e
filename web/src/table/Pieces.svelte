<!-- @component The figures and props on the table. -->
<script lang="ts">
  import type { FigureId, Prop } from '../api/types';
  import Camp from './art/Camp.svelte';
  import Figure from './art/Figure.svelte';
  import PropArt from './art/PropArt.svelte';
  import type { Looks } from './art/sides';
  import { type Man, onTable, shownRadius } from './men';
  import { mm, placed } from './svg';

  type Props = {
    men: Man[];
    props: Prop[];
    looks: Looks;
    /** Pixels a micrometre. */
    scale: number;
    /** How far the table is turned, which props undo so as to stay upright. */
    turn?: number;
    /** The men who give way to their ghosts. */
    faded?: FigureId[];
    /** Men as they would stand after a move. */
    ghosts?: Man[];
  };
  let { men, props, looks, scale, turn = 0, faded = [], ghosts = [] }: Props = $props();

  // A prop is what the battle is about, so it never shrinks out of sight.
  const propSize = $derived(Math.max(1.2, mm(0.85 / scale)));
  const isCamp = (kind: string) => kind === 'camp' || kind === 'plundered-camp';
  /** A camp is drawn at its true size, since it counts to touch it. */
  const CAMP_SIZE = 5.08;
  /** A mark on the ground, which men and flags stand on. */
  const isFlat = ({ kind }: Prop) => kind === 'home' || isCamp(kind);
  /** A radius in pixels, below which a figure is only a smudge. */
  const DISTANT = 5.5;
</script>

{#snippet thing(prop: Prop)}
  {const carrier = $derived(prop.carrier === null ? undefined : men[prop.carrier])}
  {const look = $derived(prop.side === null ? null : looks(prop.side))}
  {const size = $derived(isCamp(prop.kind) ? CAMP_SIZE : propSize)}
  <g transform="{placed(carrier?.at ?? prop.at)} rotate({-turn}) scale({size})">
    {#if isCamp(prop.kind)}
      <Camp {look} plundered={prop.kind !== 'camp'} />
    {:else}
      <g transform={carrier && 'translate(7 -4) rotate(14) scale(.85)'}>
        <PropArt kind={prop.kind} {look} />
      </g>
    {/if}
  </g>
{/snippet}

{#each props.filter(isFlat) as prop (prop.id)}{@render thing(prop)}{/each}

{#each ghosts as man, index (index)}
  <g
    transform="{placed(man.at)} scale({mm(shownRadius(man, scale)) / 10})"
    opacity={faded.includes(man.id) ? 0.95 : 0.6}
  >
    <Figure
      kind={man.kind}
      traits={man.traits}
      look={looks(man.side)}
      facing={man.facing}
      pose={man.pose}
      radius={man.radius}
    />
  </g>
{/each}

{#each men.filter(onTable) as man (man.id)}
  <g
    transform="{placed(man.at)} scale({mm(shownRadius(man, scale)) / 10})"
    opacity={faded.includes(man.id) ? 0.22 : undefined}
    data-figure={man.id}
    data-side={man.side}
  >
    {const distant = $derived(shownRadius(man, scale) * scale < DISTANT)}
    <Figure
      kind={man.kind}
      traits={man.traits}
      look={looks(man.side)}
      facing={man.facing}
      pose={man.pose}
      radius={man.radius}
      {distant}
      {turn}
    />
  </g>
{/each}

{#each props.filter((prop) => !isFlat(prop)) as prop (prop.id)}{@render thing(prop)}{/each}
