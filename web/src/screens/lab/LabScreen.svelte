<!-- @component The lab: a question about a scenario on one side, and its answer on the other. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Catalogue } from '../../api/types';
  import type { Question as Asked } from '../../documents/questions';
  import { savedTables } from '../../documents/tables';
  import { labOf } from '../../route.svelte';
  import Picture from '../../table/Picture.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import Army from '../choices/Army.svelte';
  import MoreSides from '../choices/MoreSides.svelte';
  import Options from '../choices/Options.svelte';
  import ScenarioPicker from '../choices/ScenarioPicker.svelte';
  import Sides from '../choices/Sides.svelte';
  import Toys from '../choices/Toys.svelte';
  import { QuestionEditor } from './editor.svelte';
  import Findings from './Findings.svelte';
  import OtherQuestions from './OtherQuestions.svelte';
  import Question from './Question.svelte';

  /** The `question` is only where it starts from. */
  type Props = { catalogue: Catalogue; id: string; question: Asked };
  let { catalogue, id, question }: Props = $props();

  const CHANGED = {
    table:
      'This answer is out of date: it is for another table, or for this one before it changed.',
    question: 'This answer is out of date: the question, armies or rules have changed since.',
  };

  const editor = untrack(() => new QuestionEditor(catalogue, id, question));
  const { plan, job, changedSince } = $derived(editor);
  let form: HTMLFormElement;
  let answer: HTMLElement;

  function ask(event: SubmitEvent) {
    event.preventDefault();
    void editor.ask();
    // On a phone the answer is below the question.
    if (answer.offsetTop > innerHeight / 2) answer.scrollIntoView();
    else scrollTo(0, 0);
  }

  $effect(() => savedTables.watch());
  $effect(() => {
    const running = job;
    return () => running?.stop();
  });
</script>

<main>
  <TitleBar title="The lab"><a class="button dark" href={labOf('new')}>New question</a></TitleBar>
  <form onsubmit={ask} bind:this={form}>
    <section class="card">
      <ScenarioPicker
        label="Scenario"
        {catalogue}
        reader={editor.reader}
        onchoose={(scenario) => (editor.question.scenario = scenario)}
      />
      {#if plan}<Question {editor} {plan} {catalogue} />{/if}
    </section>
    {#if plan}
      {const { looks } = $derived(plan)}
      <details oninvalidcapture={(event) => (event.currentTarget.open = true)}>
        <summary>Armies, commanders and rules{plan.content ? ' (changed)' : ''}</summary>
        <div>
          {#if plan.card.field.sides.length > 2}<Sides {plan} {looks} />{/if}
          {#each plan.playing as side (side)}
            {#if plan.toys[side]}
              <Toys {plan} {side} look={looks(side)} commanders={editor.bots} />
            {:else}
              <Army {plan} {side} look={looks(side)} commanders={editor.bots} />
            {/if}
          {/each}
          <MoreSides {plan} joining={editor.joining} />
          {#key plan}<Options {plan} />{/key}
        </div>
      </details>
    {/if}
    <OtherQuestions {catalogue} besides={id} />
  </form>
  <div class="answer" bind:this={answer}>
    {#if job && (job.isForgotten || changedSince)}
      <p class="notice" role="alert">
        <strong>
          {job.isForgotten || !changedSince
            ? 'Tinwar no longer has the answer to this question.'
            : CHANGED[changedSince]}
        </strong>
        <button disabled={!editor.canAsk} onclick={() => form.requestSubmit()}>Ask again</button>
      </p>
    {/if}
    {#if job}
      {#key job}<div class={{ stale: changedSince }}><Findings {job} /></div>{/key}
    {:else if plan}
      <section class="card">
        <Picture card={plan.card} looks={plan.looks} leftOut={plan.leftOut} />
        <p>{plan.card.field.description}</p>
        <p><strong>To win:</strong> {plan.card.field.goal}</p>
      </section>
    {/if}
  </div>
</main>
{#if plan}<RuleDialog rulebook={plan.card.field.rulebook} />{/if}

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

  .notice {
    position: sticky;
    top: 6px;
    z-index: 1;
    box-shadow: 0 4px 14px #0008;
  }

  .stale {
    filter: grayscale(1);
  }

  @media (width >= 900px) {
    main {
      grid-template-columns: 25rem minmax(0, 1fr);
    }
  }
</style>
