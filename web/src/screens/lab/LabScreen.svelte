<!-- @component The lab: a question about a scenario on one side, and its answer on the other. -->
<script lang="ts">
  import type { Catalogue } from '../../api/types';
  import Picture from '../../table/Picture.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import Army from '../setup/Army.svelte';
  import Options from '../setup/Options.svelte';
  import type { Scenario } from '../setup/plan.svelte';
  import { isSame, scenariosOf } from '../setup/scenarios';
  import Sides from '../setup/Sides.svelte';
  import { Bench, inUse } from './bench.svelte';
  import Findings from './Findings.svelte';
  import Question from './Question.svelte';
  import ScenarioPicker from './ScenarioPicker.svelte';

  type Props = { catalogue: Catalogue; opened?: Scenario; onopen: (file: Scenario) => void };
  let { catalogue, opened, onopen }: Props = $props();

  /** What the builder hands over is in no list yet. */
  const handed = inUse.bench ? [inUse.bench.scenario] : [];
  const known = $derived(scenariosOf(catalogue, opened));
  const scenarios = $derived([
    ...known,
    ...handed.filter((one) => !known.some((it) => isSame(it, one))),
  ]);
  const bench = $derived(inUse.bench);
  let answer = $state<HTMLElement>();

  function take(scenario: Scenario | undefined) {
    const question = inUse.bench?.question ?? 'sim';
    if (!scenario) return;
    inUse.bench = new Bench(scenario, catalogue.commanders);
    inUse.bench.question = question;
  }

  function ask(event: SubmitEvent) {
    event.preventDefault();
    bench?.ask();
    // On a phone the answer is below the question.
    if (answer && answer.offsetTop > innerHeight / 2) answer.scrollIntoView();
    else scrollTo(0, 0);
  }

  $effect.pre(() => {
    if (!inUse.bench) take(scenarios[0]);
  });
  $effect(() => bench?.survey());
  $effect(() => bench?.plan.appraise());
  $effect(() => {
    const job = bench?.job;
    return () => job?.stop();
  });
</script>

{#if bench}
  {const { plan, looks } = $derived(bench)}
  <main>
    <TitleBar title="The lab" />
    <form onsubmit={ask}>
      <section class="card">
        <ScenarioPicker label="Scenario" {scenarios} chosen={bench.scenario} onchoose={take} />
        <Question {bench} {scenarios} />
      </section>
      <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
        <summary>Armies, commanders and rules</summary>
        <div>
          {#if plan.card.field.sides.length > 2}<Sides {plan} {looks} />{/if}
          {#each plan.playing as side (side)}
            <Army {plan} {side} look={looks(side)} commanders={bench.bots} />
          {/each}
          {#key plan}<Options {plan} />{/key}
        </div>
      </details>
    </form>
    <div class="answer" bind:this={answer}>
      {#if bench.job}
        {#key bench.job}<Findings job={bench.job} {onopen} />{/key}
      {:else}
        <section class="card">
          <Picture card={plan.card} {looks} leftOut={plan.leftOut} />
          <p>{plan.card.field.description}</p>
          <p><strong>To win:</strong> {plan.card.field.goal}</p>
        </section>
      {/if}
    </div>
  </main>
  <RuleDialog rulebook={plan.card.field.rulebook} />
{/if}

<style>
  main,
  form,
  section,
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    align-content: start;
  }

  main {
    max-width: 80rem;
    margin: auto;
    padding: 8px 12px 32px;
  }

  section {
    padding: 14px;
  }

  /* Room to scroll the answer to the top while it is still only a progress bar. */
  .answer {
    min-height: 85dvh;
    scroll-margin: 12px;
  }

  @media (width >= 900px) {
    main {
      grid-template-columns: 25rem minmax(0, 1fr);
    }
  }
</style>
