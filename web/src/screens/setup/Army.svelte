<!-- @component Who commands a side, and how many men it has. -->
<script lang="ts">
  import { mdiCheck, mdiPlus } from '@mdi/js';
  import type { Commander, SideId, UnitId } from '../../api/types';
  import type { Look } from '../../table/art/sides';
  import Emblem from '../../widgets/Emblem.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import type { Plan } from './plan.svelte';

  type Props = { plan: Plan; side: SideId; look: Look; commanders: Commander[] };
  let { plan, side, look, commanders }: Props = $props();

  const { sides, units } = $derived(plan.card.field);
  const name = $derived(sides[side]?.name);
  const commander = $derived(commanders.find(({ id }) => id === plan.commanders[side]));

  function recruit(unit: UnitId, select: HTMLSelectElement) {
    plan.recruit(unit, select.value);
    select.value = '';
  }
</script>

<section class="card" aria-label={name}>
  <header>
    <Emblem {look} kind={plan.leviesOf(side)[0]?.picture} size={38} />
    <h2>{name} <small>{plan.menOf(side)} men</small></h2>
    <button type="button" aria-pressed={plan.isHelped(side)} onclick={() => plan.toggleHelp(side)}>
      <Icon path={plan.isHelped(side) ? mdiCheck : mdiPlus} size={18} /> Extra men for a child
    </button>
  </header>
  <Segments
    label="Who commands {name}"
    choices={commanders}
    chosen={commander?.id ?? ''}
    onchoose={(id) => (plan.commanders[side] = id)}
  />
  <small>{commander?.detail}</small>
  <details>
    <summary>Change the numbers</summary>
    {#each units as unit, id (id)}
      {#if unit.side === side}
        <fieldset>
          <legend>{unit.name}</legend>
          {#each plan.levies.filter((levy) => levy.unit === id) as levy (levy.kind)}
            <div class="rank">
              <Emblem {look} kind={levy.picture} />
              <span>{levy.label}</span>
              <Stepper label={levy.label} bind:count={levy.wanted} />
            </div>
          {/each}
          {#if plan.lacking(id).length > 0}
            <select
              aria-label="Add to {unit.name}"
              onchange={(event) => recruit(id, event.currentTarget)}
            >
              <option value="">Add another kind…</option>
              {#each plan.lacking(id) as kind (kind.id)}
                <option value={kind.id}>{kind.label}</option>
              {/each}
            </select>
          {/if}
        </fieldset>
      {/if}
    {/each}
  </details>
</section>

<style>
  section {
    padding: 14px 14px 2px;
  }

  header,
  .rank {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    align-items: center;
    margin-bottom: 8px;
  }

  h2,
  .rank span {
    flex: 1;
  }

  h2 small {
    display: block;
    font-family: system-ui, sans-serif;
  }

  header button {
    max-width: 40vw;
    padding: 0 10px;
    font-size: 0.9rem;
  }

  fieldset {
    padding: 4px 0 14px;
    border-top: 1px solid var(--line);
  }

  legend {
    padding: 0 8px 0 0;
    font-family: var(--display);
    font-weight: 700;
  }
</style>
