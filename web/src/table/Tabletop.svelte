<!-- @component The part of the table that does not move: frame, felt and terrain. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Battlefield, Length, Prop, Terrain as Piece, TerrainKind } from '../api/types';
  import { TERRAIN } from './art/coats';
  import Places from './art/Places.svelte';
  import Terrain from './art/Terrain.svelte';
  import { mm } from './svg';

  /** `terrain` is what still stands, and `ruins` what has been breached. Children lie on the felt. */
  type Props = {
    field: Battlefield;
    terrain: Piece[];
    ruins?: Piece[];
    finest?: Length;
    /** How much is drawn of the scenario's areas. A table that turns, or is being built, draws its own. */
    places?: 'named' | 'outlined' | 'none';
    /** Any of these that are the scenario's things are named too. */
    props?: Prop[];
    children?: Snippet;
  };
  let {
    field,
    terrain,
    ruins = [],
    finest,
    places = 'none',
    props: lying = [],
    children,
  }: Props = $props();

  const id = $props.id();
  const width = $derived(mm(field.size.width));
  const height = $derived(mm(field.size.depth));
  const felt = $derived({ y: -height, width, height });
  const frame = $derived(Math.max(width, height) / 75);
  const KINDS = Object.keys(TERRAIN) as TerrainKind[];

  /** Where heights count, low pieces are painted first, so that shadows fall across them. */
  const heightOf = (piece: Piece) => (field.has_heights ? piece.height : undefined);
  const heights = $derived(
    [...new Set([...terrain, ...ruins].map(heightOf))].sort((a = 0, b = 0) => a - b),
  );
</script>

<g fill="none" stroke-linejoin="round">
  <rect {...felt} stroke="#0004" stroke-width={frame * 2} />
  <rect {...felt} stroke="#b1814a" stroke-width={frame * 1.6} />
  <rect {...felt} stroke="#69451f" stroke-width={frame * 0.4} />
</g>
<rect {...felt} fill="url(#lamplight)" />
<rect {...felt} fill="url(#felt)" />
{@render children?.()}
<clipPath {id}><rect {...felt} /></clipPath>
<g clip-path="url(#{id})">
  {#each heights as tall (tall ?? 0)}
    {#each KINDS as kind (kind)}
      {#each ruins.filter((it) => it.kind === kind && heightOf(it) === tall) as ruin (ruin)}
        <g data-ruin={kind}><Terrain {kind} shapes={[ruin.shape]} breached /></g>
      {/each}
      {const pieces = $derived(terrain.filter((it) => it.kind === kind && heightOf(it) === tall))}
      {#if pieces.length > 0}<Terrain
          {kind}
          height={tall}
          roofed={field.roofed}
          {finest}
          shapes={pieces.map(({ shape }) => shape)}
        />{/if}
    {/each}
  {/each}
  {#if places !== 'none'}<Places {field} props={lying} named={places === 'named'} />{/if}
</g>
