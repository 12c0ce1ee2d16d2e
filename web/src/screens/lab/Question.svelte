<!-- @component What to ask the lab. -->
<script lang="ts">
  import type { Catalogue } from '../../api/types';
  import Segments from '../../widgets/Segments.svelte';
  import type { Plan } from '../choices/plan.svelte';
  import type { QuestionEditor } from './editor.svelte';
  import Changes from './Changes.svelte';
  import VariableOptions from './VariableOptions.svelte';
  import { QUESTIONS } from './types-of-question';

  let { editor, plan, catalogue }: { editor: QuestionEditor; plan: Plan; catalogue: Catalogue } =
    $props();

  const SIZES = [100, 300, 1000, 3000, 10_000, 100_000];

  const { question, dial } = $derived(editor);
  const { type, span } = $derived(question);
  const side = $derived(Math.min(question.side, plan.playing.length - 1));

  function vary(id: string) {
    question.dial = id;
    question.span = { from: null, to: null, step: null };
  }
</script>

<Segments
  label="Question"
  choices={QUESTIONS}
  chosen={type}
  onchoose={(chosen) => (question.type = QUESTIONS.find(({ id }) => id === chosen)?.id ?? 'sim')}
/>
<small>{QUESTIONS.find(({ id }) => id === type)?.detail}</small>

{#if type === 'compare'}
  <Changes {editor} {catalogue} />
{:else if type !== 'sim'}
  <label>
    <span>The number to change <small>(now {dial?.value})</small></span>
    <select value={dial?.id} onchange={(event) => vary(event.currentTarget.value)}>
      <VariableOptions dials={editor.numbers} />
    </select>
  </label>
{/if}
{#if type === 'sweep'}
  {const [from, to] = $derived(dial?.suggested?.map(String) ?? [])}
  <div>
    <label>From <input type="number" step="any" placeholder={from} bind:value={span.from} /></label>
    <label>To <input type="number" step="any" placeholder={to} bind:value={span.to} /></label>
    <label>Step <input type="number" step="any" placeholder="any" bind:value={span.step} /></label>
  </div>
{/if}
{#if type !== 'sim'}
  <div>
    <label>
      Count wins for
      <select bind:value={() => side, (chosen) => (question.side = chosen)}>
        {#each plan.playingNames as name, side (side)}<option value={side}>{name}</option>{/each}
      </select>
    </label>
    {#if type === 'balance'}
      <label>
        Should win (%)
        <input type="number" min="1" max="99" placeholder="even" bind:value={question.target} />
      </label>
    {/if}
  </div>
{/if}
<div>
  <label>
    {type === 'sim' ? 'Battles' : 'Battles of each'}
    <select bind:value={question.battles}>
      {#each SIZES as size (size)}<option value={size}>{size.toLocaleString('en')}</option>{/each}
    </select>
  </label>
  <label>
    Seed <input type="number" min="0" max={2 ** 32 - 1} required bind:value={question.seed} />
  </label>
</div>
<button class="primary" disabled={!editor.canAsk}>Find out</button>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 10px;
  }

  label {
    display: grid;
    grid-template-columns: 100%;
    gap: 2px;
  }

  button {
    min-height: 52px;
    font: 700 1.25rem var(--display);
  }
</style>
