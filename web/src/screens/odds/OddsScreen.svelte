<!-- @component Exact odds: a question, one or two situations, and their answers side by side. -->
<script lang="ts">
  import { mdiCompareHorizontal } from '@mdi/js';
  import type { OddsGame } from '../../api/types';
  import { go, oddsOf, route } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';
  import ErrorScreen from '../../widgets/ErrorScreen.svelte';
  import Answers from './Answers.svelte';
  import { OddsQuestion, NAMES } from './question.svelte';
  import Glance from './Glance.svelte';
  import Share from './Share.svelte';
  import SituationForm from './SituationForm.svelte';

  let { games }: { games: OddsGame[] } = $props();

  const oddsQuestion = $derived(OddsQuestion.at(games, route().parts));
  /** Whose form is shown, where there is room for only one. */
  let shown = $derived(oddsQuestion ? 0 : -1);

  function compare() {
    oddsQuestion?.compare();
    shown = 1;
  }

  function remove(index: number) {
    oddsQuestion?.cases.splice(index, 1);
    shown = 0;
  }

  /** Back returns to the situation as it now is. */
  function moveTo(address: string) {
    history.replaceState(null, '', oddsQuestion?.address);
    go(address);
  }

  $effect(() => {
    const [address, here] = [oddsQuestion?.address, location.hash];
    const rewrite = () => location.hash === here && history.replaceState(null, '', address);
    // Safari refuses a page that rewrites its address as fast as a slider moves.
    const timer = setTimeout(rewrite, 200);
    return () => clearTimeout(timer);
  });
</script>

{#if oddsQuestion}
  {const { game, form, cases } = $derived(oddsQuestion)}
  {const isPair = $derived(cases.length > 1)}
  <main class={{ pair: isPair }} aria-busy={cases.some((it) => it.isBusy)}>
    <TitleBar title="The odds"><Share address={oddsQuestion.address} /></TitleBar>
    <section class="card question">
      <select
        aria-label="Game"
        value={game.id}
        onchange={(event) => moveTo(oddsOf(event.currentTarget.value))}
      >
        {#each games as { id, title } (id)}<option value={id}>{title}</option>{/each}
      </select>
      {#if game.questions.length > 1}
        <Segments
          label="Question"
          choices={game.questions.map(({ id, title }) => ({ id, label: title }))}
          chosen={form.id}
          onchoose={(id) => moveTo(oddsOf(game.id, id))}
        />
      {/if}
      <p>{form.about}. <RuleLink rule={form.rule} /></p>
    </section>
    {#if isPair}
      <div class="card tabs">
        <Segments
          label="Situation"
          choices={NAMES.map((label, index) => ({ id: String(index), label }))}
          chosen={String(shown)}
          onchoose={(id) => (shown = Number(id))}
        />
      </div>
    {/if}
    {#each cases as asked, index (asked)}
      <div class={['situation', { away: index !== shown }]} style:--place="form{index}">
        <SituationForm {asked} {form} {index} onremove={isPair ? () => remove(index) : undefined} />
        {#if !isPair}
          <button class="dark" onclick={compare}>
            <Icon path={mdiCompareHorizontal} /> Compare with another situation
          </button>
        {/if}
      </div>
    {/each}
    <div class="glance"><Glance {cases} /></div>
    <div class="answers"><Answers {oddsQuestion} /></div>
  </main>
  <RuleDialog rulebook={game.id} />
{:else}
  <ErrorScreen text="There is no such question about the odds." />
{/if}

<style>
  main,
  .question,
  .situation {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    align-content: start;
  }

  main {
    --first: #c4622d;
    --second: repeating-linear-gradient(135deg, #15356f 0 4px, #6f9be0 4px 7px);

    max-width: 66rem;
    margin: auto;
    padding: 8px 12px 32px;
  }

  p {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  .question {
    gap: 8px 14px;
    padding: 14px 14px 10px;
  }

  select {
    font: 700 1.1rem var(--display);
  }

  .tabs {
    padding: 4px;
  }

  /* The answer stays in sight while the situation is changed. */
  .glance {
    position: sticky;
    bottom: 8px;
  }

  @media (width < 900px) {
    .situation :global(:is(button, input, select, summary)) {
      scroll-margin-bottom: 7rem;
    }

    .away {
      display: none;
    }

    main {
      display: flex;
      flex-direction: column;
    }
  }

  @media (width >= 900px) {
    main {
      grid-template:
        'header header' 'question question' 'form0 glance' 'form0 answers' 1fr
        / 24rem minmax(0, 1fr);
    }

    .pair {
      grid-template:
        'header header header' 'question question question' 'form0 glance form1'
        'form0 answers form1' 1fr / minmax(0, 3fr) minmax(0, 4fr) minmax(0, 3fr);
      max-width: 84rem;
    }

    .question {
      grid-area: question;
      grid-template-columns: auto minmax(0, 1fr);
    }

    .question:has(> :global([role='radiogroup'])) p {
      grid-column: 1 / -1;
    }

    .tabs {
      display: none;
    }

    .situation {
      grid-area: var(--place);
    }

    .glance {
      position: static;
      grid-area: glance;
    }

    .answers {
      grid-area: answers;
    }
  }
</style>
