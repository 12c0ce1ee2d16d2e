<!-- @component A small still picture of a scenario's table. -->
<script lang="ts">
  import type { ScenarioCard } from '../api/types';
  import { looksOf } from './art/sides';
  import Ground from './Ground.svelte';
  import { muster } from './men';
  import Pieces from './Pieces.svelte';
  import { mm } from './svg';

  let { card }: { card: ScenarioCard } = $props();

  const { field, opening } = $derived(card);
  const [width, depth] = $derived([mm(field.size.width), mm(field.size.depth)]);
  const rim = $derived(Math.max(width, depth) / 40);
</script>

<svg viewBox="{-rim} {-depth - rim} {width + 2 * rim} {depth + 2 * rim}" aria-hidden="true">
  <Ground {field} />
  <Pieces
    men={muster(field, opening)}
    props={opening.placement.props}
    looks={looksOf(field.sides)}
    scale={480 / field.size.width}
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 4 / 3;
    max-height: 42vh;
    background: var(--walnut);
  }
</style>
