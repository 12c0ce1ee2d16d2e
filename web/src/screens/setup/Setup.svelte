<script lang="ts">
  import { mdiBookOpenVariant, mdiPencilRuler } from '@mdi/js';
  import { untrack } from 'svelte';
  import { refusalOf, server } from '../../api/client';
  import { printers } from '../../api/print';
  import type { Catalogue, Play } from '../../api/types';
  import { battleOf, builderOf, go, setupOf, umpireOf } from '../../route.svelte';
  import { type Looks, looksOf } from '../../table/art/sides';
  import Picture from '../../table/Picture.svelte';
  import ActionBar from '../../widgets/ActionBar.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import { rulePage } from '../../widgets/rules.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import Fairness from '../lab/Fairness.svelte';
  import PrintButton from '../print/PrintButton.svelte';
  import Army from './Army.svelte';
  import Options from './Options.svelte';
  import { Plan, type Scenario } from './plan.svelte';
  import { scenariosOf } from './scenarios';
  import Sides from './Sides.svelte';
  import Toys from './Toys.svelte';
  import Venue from './Venue.svelte';

  type Props = { catalogue: Catalogue; opened?: Scenario; id: string | null; play?: Play };
  let { catalogue, opened, id, play }: Props = $props();

  const scenarios = $derived(scenariosOf(catalogue, opened));
  const scenario = $derived(scenarios.find(({ card }) => card.id === id) ?? scenarios[0]);
  const plan = $derived(
    scenario &&
      new Plan(
        scenario,
        catalogue.commanders,
        untrack(() => play),
      ),
  );
  let starting = $state(false);
  let problem = $state('');

  /** As they will be in the battle, which knows nothing of the sides left out. */
  function looksIn({ card, playing }: Plan): Looks {
    const looks = looksOf(card.field.sides.filter((_, side) => playing.includes(side)));
    return (side) => looks(playing.indexOf(side));
  }

  async function start(event: SubmitEvent) {
    event.preventDefault();
    if (!plan) return;
    starting = true;
    try {
      go(battleOf((await server.start(plan.game)).id));
    } catch (error) {
      problem = refusalOf(error).text;
      starting = false;
    }
  }

  $effect(() => plan?.appraise());
</script>

{#if plan}
  {const { field } = $derived(plan.card)}
  {const looks = $derived(looksIn(plan))}
  <main>
    <TitleBar title="Set up the battle" />
    <form onsubmit={start}>
      <section class={['card scenario', { real: plan.isReal }]}>
        <Picture card={plan.card} {looks} leftOut={plan.leftOut} />
        <select
          aria-label="Scenario"
          value={plan.card.id ?? ''}
          onchange={(event) =>
            location.replace((plan.isReal ? umpireOf : setupOf)(event.currentTarget.value))}
        >
          {#each new Set(scenarios.map(({ card }) => card.field.game)) as game (game)}
            <optgroup label={game}>
              {#each scenarios.filter(({ card }) => card.field.game === game) as { card } (card.id)}
                <option value={card.id ?? ''}>{card.field.name}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
        <p><strong>{field.game}.</strong> {field.description}</p>
        <p><strong>To win:</strong> {field.goal}</p>
        <div class="buttons">
          <button type="button" onclick={() => (rulePage.openAt = '')}>
            <Icon path={mdiBookOpenVariant} /> Read the rules
          </button>
          <a class="button" href={builderOf(plan.card.id)}>
            <Icon path={mdiPencilRuler} /> Change the table
          </a>
          <PrintButton name={field.name} printer={(order) => printers.game(plan.game)(order)} />
        </div>
      </section>
      <div class="choices">
        <section class="card play">
          <Venue
            play={plan.play}
            onchoose={(chosen) => {
              plan.play = play = chosen;
              plan.toys = [];
            }}
          />
        </section>
        {#if field.sides.length > 2}<Sides {plan} {looks} />{/if}
        {#each plan.playing as side (side)}
          {#if plan.isReal}
            <Toys {plan} {side} look={looks(side)} />
          {:else}
            <Army {plan} {side} look={looks(side)} commanders={catalogue.commanders} />
          {/if}
        {/each}
        <Options {plan} />
      </div>
      <ActionBar {problem}>
        <Fairness {plan} commanders={catalogue.commanders} />
        <button class="primary" disabled={starting}>Start</button>
      </ActionBar>
    </form>
  </main>
  <RuleDialog rulebook={field.rulebook} />
{/if}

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

  select {
    font: 700 1.2rem var(--display);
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
