<!-- @component What to ask the lab. -->
<script lang="ts">
  import Segments from '../../widgets/Segments.svelte';
  import type { Scenario } from '../setup/plan.svelte';
  import type { Bench, Question } from './bench.svelte';
  import Changes from './Changes.svelte';
  import DialOptions from './DialOptions.svelte';

  let { bench, scenarios }: { bench: Bench; scenarios: Scenario[] } = $props();

  const QUESTIONS: { id: Question; label: string; detail: string }[] = [
    { id: 'sim', label: 'Is it fair?', detail: 'The computer plays every side, many times over.' },
    {
      id: 'compare',
      label: 'What if…',
      detail: 'It plays with and without a change, from the same seeds.',
    },
    { id: 'sweep', label: 'Try a range', detail: 'It charts the wins as one number goes up.' },
    {
      id: 'balance',
      label: 'Make it even',
      detail: 'It changes one number until the battle is even, or as uneven as you like.',
    },
  ];
  const SIZES = [100, 300, 1000, 3000, 10_000, 100_000];

  const { question, dial, span } = $derived(bench);
  const isUnchanged = $derived(
    question === 'compare' && !bench.other && !bench.dials.some(({ id }) => id in bench.changes),
  );

  function vary(id: string) {
    bench.dialId = id;
    bench.span = { from: null, to: null, step: null };
  }
</script>

<Segments
  label="Question"
  choices={QUESTIONS}
  chosen={question}
  onchoose={(chosen) => (bench.question = QUESTIONS.find(({ id }) => id === chosen)?.id ?? 'sim')}
/>
<small>{QUESTIONS.find(({ id }) => id === question)?.detail}</small>

{#if question === 'compare'}
  <Changes {bench} {scenarios} />
{:else if question !== 'sim'}
  <label>
    <span>The number to change <small>(now {dial?.value})</small></span>
    <select value={dial?.id} onchange={(event) => vary(event.currentTarget.value)}>
      <DialOptions dials={bench.numbers} />
    </select>
  </label>
{/if}
{#if question === 'sweep'}
  {const [from, to] = $derived(dial?.suggested?.map(String) ?? [])}
  <div>
    <label>From <input type="number" step="any" placeholder={from} bind:value={span.from} /></label>
    <label>To <input type="number" step="any" placeholder={to} bind:value={span.to} /></label>
    <label>Step <input type="number" step="any" placeholder="any" bind:value={span.step} /></label>
  </div>
{/if}
{#if question !== 'sim'}
  <div>
    <label>
      Count wins for
      <select bind:value={bench.side}>
        {#each bench.sides as { name }, side (side)}<option value={side}>{name}</option>{/each}
      </select>
    </label>
    {#if question === 'balance'}
      <label>
        Should win (%)
        <input type="number" min="1" max="99" placeholder="even" bind:value={bench.target} />
      </label>
    {/if}
  </div>
{/if}
<div>
  <label>
    {question === 'sim' ? 'Battles' : 'Battles of each'}
    <select bind:value={bench.battles}>
      {#each SIZES as size (size)}<option value={size}>{size.toLocaleString('en')}</option>{/each}
    </select>
  </label>
  <label>
    Seed <input type="number" min="0" max={2 ** 32 - 1} required bind:value={bench.seed} />
  </label>
</div>
<button class="primary" disabled={isUnchanged}>Find out</button>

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
