<!-- @component The figures and props on the table. -->
<script lang="ts">
  import type { Prop } from '../api/types';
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
  };
  let { men, props, looks, scale, turn = 0 }: Props = $props();

  // A prop is what the battle is about, so it never shrinks out of sight.
  const propSize = $derived(Math.max(1.2, mm(0.85 / scale)));
</script>

{#each men.filter(onTable) as man (man.id)}
  <g
    transform="{placed(man.at)} scale({mm(shownRadius(man, scale)) / 10})"
    data-figure={man.id}
    data-side={man.side}
  >
    <Figure kind={man.kind} look={looks(man.side)} facing={man.facing} down={man.pose === 'down'} />
  </g>
{/each}

{#each props as prop (prop.id)}
  {const carrier = $derived(prop.carrier === null ? undefined : men[prop.carrier])}
  <g transform="{placed(carrier?.at ?? prop.at)} rotate({-turn}) scale({propSize})">
    <g transform={carrier && 'translate(7 -4) rotate(14) scale(.85)'}>
      <PropArt kind={prop.kind} look={prop.side === null ? null : looks(prop.side)} />
    </g>
  </g>
{/each}
