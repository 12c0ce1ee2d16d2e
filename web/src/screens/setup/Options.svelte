<!-- @component The game's options in plain words, with its numbers folded away as house rules. -->
<script lang="ts">
  import RuleLink from '../../widgets/RuleLink.svelte';
  import type { Plan } from './plan.svelte';

  let { plan }: { plan: Plan } = $props();
</script>

<section class="card">
  <h2>Rules</h2>
  {#each plan.card.rules as { key, label, rule, kind } (key)}
    {#if kind.type === 'switch'}
      <div>
        <label class="switch">
          <input
            type="checkbox"
            bind:checked={() => plan.rules[key] === true, (on) => (plan.rules[key] = on)}
          />
          {label}
        </label>
        <RuleLink {rule} />
      </div>
    {:else if kind.type === 'choice'}
      <div>
        <label class="choice">
          {label}
          <select bind:value={plan.rules[key]}>
            {#each kind.choices as choice (choice.id)}
              <option value={choice.id}>{choice.label}</option>
            {/each}
          </select>
        </label>
        <RuleLink {rule} />
      </div>
    {/if}
  {/each}
  <div>
    <label>
      <span>
        The most {plan.card.field.turn_name.toLowerCase()}s to play <small>(0 for no limit)</small>
      </span>
      <input type="number" min="0" required bind:value={plan.turnLimit} />
    </label>
  </div>
  <details>
    <summary>House rules</summary>
    {#each plan.card.rules as { key, label, rule, kind } (key)}
      {#if kind.type === 'number'}
        <div>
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
          <RuleLink {rule} />
        </div>
      {/if}
    {/each}
  </details>
</section>

<style>
  section {
    padding: 14px 14px 2px;
  }

  div,
  label {
    display: flex;
    gap: 4px 10px;
    align-items: center;
  }

  div {
    margin: 4px 0;
  }

  label {
    flex: 1;
    min-width: 0;
    min-height: var(--touch);
  }

  .choice {
    flex-direction: column;
    align-items: stretch;
    margin: 4px 0;
  }

  span {
    flex: 1;
  }

  .switch input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--go);
  }

  [type='number'] {
    width: 5.5rem;
  }
</style>
