<!-- @component Who commands a side, and how many men it has. -->
<script lang="ts">
  import { mdiAlertOutline, mdiCheck, mdiPlus } from '@mdi/js';
  import type { Commander, SideId } from '../../api/types';
  import Emblem from '../../table/art/Emblem.svelte';
  import Recruit from '../../table/art/Recruit.svelte';
  import type { Look } from '../../table/art/sides';
  import Commanders from '../../widgets/Commanders.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { points } from '../../widgets/points';
  import Stepper from '../../widgets/Stepper.svelte';
  import Warnings from '../../widgets/Warnings.svelte';
  import AddKind from './AddKind.svelte';
  import { menIn } from './choices';
  import type { Plan } from './plan.svelte';

  type Props = { plan: Plan; side: SideId; look: Look; commanders: Commander[] };
  let { plan, side, look, commanders }: Props = $props();

  const { sides, units, prices } = $derived(plan.card.field);
  const name = $derived(sides[side]?.name);
  const known = $derived(plan.leviesOf(side).filter(({ unit }) => !plan.isSurprise(unit)));
  const men = $derived(menIn(plan.card, known));
  /** Its price, and any warning, would then tell what is hidden. */
  const hasSurprise = $derived(known.length < plan.leviesOf(side).length);
  const advice = $derived(hasSurprise ? [] : plan.adviceFor(side));
  const worth = $derived(hasSurprise ? null : plan.pointsOf(side));

  const priceOf = (kind: string) => prices.find((price) => price.kind === kind)?.points;
</script>

<section class="card" aria-label={name}>
  <header>
    <Emblem {look} kind={known[0]?.picture} size={38} />
    <h2>
      {name}
      {#if advice.length > 0}
        <mark role="img" aria-label="Has a warning"><Icon path={mdiAlertOutline} size={18} /></mark>
      {/if}
      <small>
        {men} men{hasSurprise ? ', and more in hiding' : ''}{worth === null
          ? ''
          : ` · ${points(worth)}`}
      </small>
    </h2>
    <button type="button" aria-pressed={plan.isHelped(side)} onclick={() => plan.toggleHelp(side)}>
      <Icon path={plan.isHelped(side) ? mdiCheck : mdiPlus} size={18} /> Extra men for a child
    </button>
  </header>
  <Commanders side={name} {commanders} bind:chosen={plan.commanders[side]} />
  <details>
    <summary>{prices.length > 0 ? 'Build the army' : 'Change the numbers'}</summary>
    {#each units as unit, id (id)}
      {#if unit.side === side && !plan.isSurprise(id)}
        <fieldset>
          <legend>{unit.name}</legend>
          {#each plan.wantedRanks.filter((wantedRank) => wantedRank.unit === id) as wantedRank (wantedRank.kind)}
            <Recruit
              {look}
              kind={wantedRank.picture}
              label={wantedRank.label}
              price={priceOf(wantedRank.kind)}
            >
              <Stepper label={wantedRank.label} bind:count={wantedRank.wanted} />
            </Recruit>
          {/each}
          <AddKind
            label="Add to {unit.name}"
            kinds={plan.lacking(id)}
            {priceOf}
            onadd={(kind) => plan.recruit(id, kind)}
          />
        </fieldset>
      {/if}
    {/each}
  </details>
  <Warnings {advice} />
</section>

<style>
  section {
    padding: 14px 14px 2px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    align-items: center;
    margin-bottom: 8px;
  }

  h2 {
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

  /* The price and the warning sign stay in view while a long army is changed. */
  section:has(details[open]) header {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--paper);
  }

  mark {
    display: inline-flex;
    padding: 1px 4px;
    border-radius: 6px;
    background: var(--caution);
    color: var(--caution-ink);
  }

  legend {
    padding: 0 8px 0 0;
    font-family: var(--display);
    font-weight: 700;
  }
</style>
