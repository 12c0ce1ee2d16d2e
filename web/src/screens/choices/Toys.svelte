<!-- @component A side on a real table: count the toys that it has, and Tinwar forms them into units. -->
<script lang="ts">
  import type { Commander, SideId } from '../../api/types';
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Look } from '../../table/art/sides';
  import Commanders from '../../widgets/Commanders.svelte';
  import { points } from '../../widgets/points';
  import Warnings from '../../widgets/Warnings.svelte';
  import { listed } from '../../widgets/words';
  import type { Plan } from './plan.svelte';
  import ToyCounts from './ToyCounts.svelte';

  type Props = { plan: Plan; side: SideId; look: Look; commanders: Commander[] };
  let { plan, side, look, commanders }: Props = $props();

  const name = $derived(plan.card.field.sides[side]?.name);
  const worth = $derived(plan.pointsOf(side));
  const units = $derived(listed(plan.unitsOf(side)));
</script>

<section class="card" aria-label={name}>
  <header>
    <Emblem {look} kind={plan.leviesOf(side)[0]?.picture} size={38} />
    <h2>{name} <small>Count the toys that you have.</small></h2>
  </header>
  <Commanders side={name} {commanders} bind:chosen={plan.inCommand[side]} />
  <ToyCounts
    side={name ?? ''}
    {look}
    kinds={plan.kinds}
    toys={plan.toysOf(side)}
    oncount={(kind, count) => plan.count(side, kind, count)}
  />
  {#if units}<p>They make up {units}.{worth === null ? '' : ` That is ${points(worth)}.`}</p>{/if}
  <Warnings advice={plan.adviceFor(side)} />
</section>

<style>
  section {
    padding: 14px;
  }

  header {
    display: flex;
    gap: 10px;
    align-items: center;
    margin-bottom: 8px;
  }

  small {
    display: block;
    font-family: system-ui, sans-serif;
  }
</style>
