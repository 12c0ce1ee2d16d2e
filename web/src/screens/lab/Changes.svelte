<!-- @component What is different on the second table of a comparison. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import type { Catalogue, Variable, RuleValue } from '../../api/types';
  import { ruleSets, setsFor } from '../../documents/rule-sets';
  import Icon from '../../widgets/Icon.svelte';
  import ScenarioPicker from '../choices/ScenarioPicker.svelte';
  import type { QuestionEditor } from './editor.svelte';
  import VariableOptions from './VariableOptions.svelte';

  let { editor, catalogue }: { editor: QuestionEditor; catalogue: Catalogue } = $props();

  const { question, dials } = $derived(editor);
  const { changes } = $derived(question);
  const ours = $derived(setsFor((editor.other.scenario ?? editor.plan)?.card.field.rulebook));

  /** A first guess at the change that is meant. */
  function nudged({ kind, value }: Variable): RuleValue {
    if (kind.type === 'switch') return !value;
    if (kind.type === 'choice') return kind.choices.find(({ id }) => id !== value)?.id ?? value;
    return Number(value) < kind.most ? Number(value) + 1 : Number(value) - 1;
  }

  function add(select: HTMLSelectElement) {
    const set = ours[Number(select.selectedOptions[0]?.dataset.set)];
    const dial = dials.find(({ id }) => id === select.value);
    if (set) Object.assign(changes, set.rules);
    else if (dial) changes[dial.id] = nudged(dial);
    select.value = '';
  }

  function remove(id: string) {
    question.changes = Object.fromEntries(Object.entries(changes).filter(([key]) => key !== id));
  }

  $effect(() => ruleSets.watch());
</script>

{#each dials.filter(({ id }) => id in changes) as { id, label, kind, value } (id)}
  <div>
    <label class={kind.type}>
      <span>
        {label}
        {#if kind.type === 'number'}<small>(now {value}{kind.unit && ` ${kind.unit}`})</small>{/if}
      </span>
      {#if kind.type === 'switch'}
        <input
          type="checkbox"
          bind:checked={() => changes[id] === true, (on) => (changes[id] = on)}
        />
      {:else if kind.type === 'choice'}
        <select bind:value={changes[id]}>
          {#each kind.choices as choice (choice.id)}
            <option value={choice.id}>{choice.label}</option>
          {/each}
        </select>
      {:else}
        <input
          type="number"
          min={kind.least}
          max={kind.most}
          step={kind.whole ? 1 : 'any'}
          required
          bind:value={changes[id]}
        />
      {/if}
    </label>
    <button type="button" class="quiet" aria-label="Leave as it is" onclick={() => remove(id)}>
      <Icon path={mdiClose} />
    </button>
  </div>
{/each}
<select aria-label="Add a change" onchange={(event) => add(event.currentTarget)}>
  <option value="">Add a change…</option>
  {#if ours.length > 0}
    <optgroup label="Saved house rules">
      {#each ours as { name }, index (name)}<option data-set={index}>{name}</option>{/each}
    </optgroup>
  {/if}
  <VariableOptions dials={dials.filter(({ id }) => !(id in changes))} />
</select>
<ScenarioPicker
  label="Compare with"
  {catalogue}
  reader={editor.other}
  none="In the same scenario"
  onchoose={(other) => (question.other = other || null)}
/>

<style>
  div,
  label {
    display: flex;
    gap: 4px 8px;
    align-items: center;
  }

  div {
    padding: 4px 0 4px 10px;
    border-radius: 10px;
    background: var(--caution);
  }

  label,
  span {
    flex: 1;
    min-width: 0;
  }

  .choice {
    flex-direction: column;
    align-items: stretch;
  }

  [type='number'] {
    width: 5.5rem;
  }
</style>
