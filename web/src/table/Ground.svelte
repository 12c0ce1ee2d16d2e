<!-- @component The part of the table that never changes: frame, felt and terrain. -->
<script lang="ts">
  import type { Field, TerrainKind } from '../api/types';
  import { TERRAIN } from './art/coats';
  import Terrain from './art/Terrain.svelte';
  import { mm } from './svg';

  let { field }: { field: Field } = $props();

  const id = $props.id();
  const width = $derived(mm(field.size.width));
  const height = $derived(mm(field.size.depth));
  const felt = $derived({ y: -height, width, height });
  const frame = $derived(Math.max(width, height) / 75);
  const KINDS = Object.keys(TERRAIN) as TerrainKind[];
</script>

<g fill="none" stroke-linejoin="round">
  <rect {...felt} stroke="#0004" stroke-width={frame * 2} />
  <rect {...felt} stroke="#b1814a" stroke-width={frame * 1.6} />
  <rect {...felt} stroke="#69451f" stroke-width={frame * 0.4} />
</g>
<rect {...felt} fill="url(#lamplight)" />
<rect {...felt} fill="url(#felt)" />
<clipPath {id}><rect {...felt} /></clipPath>
<g clip-path="url(#{id})">
  {#each KINDS as kind (kind)}
    {const pieces = $derived(field.terrain.filter((piece) => piece.kind === kind))}
    <Terrain {kind} shapes={pieces.map(({ shape }) => shape)} />
  {/each}
</g>
