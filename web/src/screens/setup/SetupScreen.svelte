<!-- @component A battle's set-up. Its choices are kept with its table. -->
<script lang="ts">
  import { mdiBookOpenVariant, mdiPencilRuler } from '@mdi/js';
  import { tick, untrack } from 'svelte';
  import { refusalOf, server } from '../../api/client';
  import { printers } from '../../api/print';
  import type { Catalogue, Play } from '../../api/types';
  import { link } from '../../documents/link';
  import { readAfresh, ScenarioReader, tableIdOf } from '../../documents/scenarios.svelte';
  import { setups } from '../../documents/setups';
  import { savedTables } from '../../documents/tables';
  import { toyBoxes } from '../../documents/toyBoxes';
  import { battleOf, builderOf, go, setupOf, umpireOf } from '../../route.svelte';
  import Briefing from '../../table/Briefing.svelte';
  import Picture from '../../table/Picture.svelte';
  import { hasPlot } from '../../table/plot';
  import ToyNotes from '../../table/ToyNotes.svelte';
  import ActionBar from '../../widgets/ActionBar.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import { rulePage } from '../../widgets/rules.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import Fairness from '../lab/Fairness.svelte';
  import PrintButton from '../print/PrintButton.svelte';
  import Army from '../choices/Army.svelte';
  import { Joining } from '../choices/joining.svelte';
  import MoreSides from '../choices/MoreSides.svelte';
  import Options from '../choices/Options.svelte';
  import { Plan } from '../choices/plan.svelte';
  import ResetButton from './ResetButton.svelte';
  import Ruler from '../choices/Ruler.svelte';
  import ScenarioPicker from '../choices/ScenarioPicker.svelte';
  import Sides from '../choices/Sides.svelte';
  import { FIRST_OPPONENT, isStarter } from '../choices/starters';
  import Toys from '../choices/Toys.svelte';
  import ToySource from '../choices/ToySource.svelte';
  import Venue from '../choices/Venue.svelte';

  /** An `umpired` battle is for real toys, whatever was last chosen. */
  type Props = { catalogue: Catalogue; id: string; umpired: boolean };
  let { catalogue, id, umpired }: Props = $props();

  const reader = new ScenarioReader(
    untrack(() => catalogue),
    () => id,
  );
  const joining = new Joining(
    () => reader.scenario,
    ({ id }) => setups.at(tableIdOf(id)),
  );
  const { scenario } = $derived(joining);
  const fixedPlay = $derived(umpired ? 'real-table' : undefined);
  const opponent = $derived(
    reader.scenario && isStarter(reader.scenario.card, catalogue.scenarios)
      ? FIRST_OPPONENT
      : undefined,
  );
  const plan = $derived(scenario && new Plan(scenario, catalogue.commanders, fixedPlay, opponent));
  const table = $derived(tableIdOf(reader.scenario?.id ?? ''));
  const keepChoices = $derived(plan && link(setups.at(table), plan));
  /** Said only of earlier choices, since a note that came with a tap would move the controls. */
  let hadChoices = $derived(table !== '' && untrack(() => !!setups.get(table)));
  let starting = $state(false);
  let problem = $state('');

  function chooseScenario(other: string) {
    problem = joining.problem = '';
    location.replace((plan?.isReal ? umpireOf : setupOf)(other));
  }

  function chooseVenue(venue: Play) {
    if (plan) plan.venue = venue;
    if (umpired) location.replace(setupOf(id));
  }

  async function start(event: SubmitEvent) {
    event.preventDefault();
    starting = true;
    try {
      await readAfresh(reader);
      await joining.reading;
      await tick();
      if (plan) return go(battleOf((await server.start(plan.game)).id));
    } catch (error) {
      problem = refusalOf(error).text;
    }
    starting = false;
  }

  $effect(() => savedTables.watch());
  $effect(() => toyBoxes.watch());
  $effect.pre(() => keepChoices?.());
  $effect(() => void (setups.get(table) || (hadChoices = false)));
  $effect(() => plan?.appraise());
</script>

<main>
  <TitleBar title="Set up the battle">
    {#if plan}<ResetButton {plan} />{/if}
  </TitleBar>
  {#if !plan && joining.problem}<p class="problem" role="alert">{joining.problem}</p>{/if}
  {#if plan || reader.problem}
    <form onsubmit={start}>
      <section class={['card scenario', { real: plan?.isReal }]}>
        {#if plan}<Picture card={plan.card} looks={plan.looks} leftOut={plan.leftOut} />{/if}
        <ScenarioPicker label="Scenario" {catalogue} {reader} onchoose={chooseScenario} />
        {#if plan}
          {const { field } = $derived(plan.card)}
          <p><strong>{field.game}.</strong> {field.description}</p>
          <p><strong>To win:</strong> {field.goal}</p>
          <Briefing
            lines={field.briefing.filter(
              ({ side }) => side === null || plan.playing.includes(side),
            )}
            looks={plan.looks}
          />
          {#if plan.toyNotes.length > 0}
            <details>
              <summary>Toys that are not in the rule book</summary>
              <ToyNotes notes={plan.toyNotes} look={plan.looks(0)} />
            </details>
          {/if}
          <div class="buttons">
            <button type="button" onclick={() => (rulePage.openAt = '')}>
              <Icon path={mdiBookOpenVariant} /> Read the rules
            </button>
            <a class="button" href={builderOf(table, umpired ? 'umpire' : 'set-up')}>
              <Icon path={mdiPencilRuler} /> Change the table
            </a>
            <PrintButton
              name={field.name}
              printer={(order, format) => printers.game(plan.game)(order, format)}
              hasPlot={hasPlot(field)}
            />
          </div>
          {#if hadChoices}
            <p class="notice">This is as it was last set up. Reset puts everything back.</p>
          {/if}
        {/if}
      </section>
      {#if plan}
        {const { looks } = $derived(plan)}
        <div class="choices">
          <section class="card play">
            <Venue play={plan.play} onchoose={chooseVenue} />
            {#if plan.isReal}<ToySource {plan} /><Ruler {plan} />{/if}
          </section>
          {#if plan.card.field.sides.length > 2}<Sides {plan} {looks} />{/if}
          {#each plan.playing as side (side)}
            {#if plan.isReal}
              <Toys {plan} {side} look={looks(side)} commanders={catalogue.real_table_commanders} />
            {:else}
              <Army {plan} {side} look={looks(side)} commanders={catalogue.commanders} />
            {/if}
          {/each}
          <MoreSides {plan} {joining} />
          <Options {plan} />
        </div>
        <ActionBar
          {problem}
          note={plan.hasPerson
            ? null
            : 'The computer has every side. To play, give one to a person.'}
        >
          <Fairness {plan} commanders={catalogue.commanders} />
          <button class="primary" disabled={starting}>Start</button>
        </ActionBar>
      {/if}
    </form>
  {/if}
</main>
{#if plan}<RuleDialog rulebook={plan.card.field.rulebook} />{/if}

<style>
  main {
    max-width: 70rem;
    margin: auto;
    padding: 8px 12px 0;
  }

  main,
  form,
  .choices,
  .scenario {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    align-content: start;
  }

  .scenario {
    align-self: start;
    padding: 14px;
  }

  .play {
    padding: 14px 14px 8px;
  }

  .buttons {
    font-size: 0.9rem;
  }

  .buttons > * {
    padding-inline: 6px;
  }

  /* Counting the toys comes first, and the print pack has the map. */
  @media (width < 800px) {
    .real > :global(svg) {
      display: none;
    }
  }

  @media (width >= 800px) {
    form {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
