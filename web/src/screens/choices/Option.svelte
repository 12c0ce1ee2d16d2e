<!-- @component One of the game's options, marked if it is not the book's. -->
<script lang="ts">
  import type { Rule } from '../../api/types';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import type { Plan } from './plan.svelte';

  /** A `wide` choice has a line to itself, for its long words. */
  type Props = { plan: Pick<Plan, 'rules'>; option: Rule; wide?: boolean };
  let { plan, option, wide = false }: Props = $props();

  const { key, label, rule, kind } = $derived(option);
</script>

<div class={['option', { changed: plan.rules[key] !== option.default }]}>
  {#if kind.type === 'switch'}
    <label>
      <input
        type="checkbox"
        bind:checked={() => plan.rules[key] === true, (on) => (plan.rules[key] = on)}
      />
      {label}
    </label>
  {:else if kind.type === 'choice'}
    <label class={{ wide }}>
      <span>{label}</span>
      <select bind:value={plan.rules[key]}>
        {#each kind.choices as choice (choice.id)}
          <option value={choice.id}>{choice.label}</option>
        {/each}
      </select>
    </label>
  {:else}
    <label>
      <span>
        {label}
        {#if kind.unit}<small>({kind.unit})</small>{/if}
      </span>
      <input
        type="number"
        min={kind.least}
        max={kind.most}
        step={kind.whole ? 1 : 'any'}
        required
        bind:value={plan.rules[key]}
      />
    </label>
  {/if}
  <RuleLink {rule} />
</div>

<style>
  div,
  label {
    display: flex;
    gap: 4px 10px;
    align-items: center;
  }

  div {
    margin: 4px -6px;
    padding: 0 6px;
    border-radius: 10px;
  }

  .changed {
    background: var(--caution);
  }

  label {
    flex: 1;
    min-width: 0;
    min-height: var(--touch);
  }

  span {
    flex: 1;
    padding-block: 3px;
    line-height: 1.25;
  }

  label:not(.wide) select {
    max-width: 50%;
    padding-inline: 6px;
  }

  .wide {
    flex-direction: column;
    align-items: stretch;
    margin: 4px 0;
  }

  [type='number'] {
    width: 5.5rem;
  }
</style>
