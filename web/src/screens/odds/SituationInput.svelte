<!-- @component One flag of a question. Its value is as the command line would have it. -->
<script lang="ts">
  import type { Choice, OddsField } from '../../api/types';
  import Count from './Count.svelte';

  /** `toys` are the kinds that are not the book's. They wait in a list until one is wanted. */
  type Props = { field: OddsField; toys: string[]; value: string | undefined };
  let { field, toys, value = $bindable() }: Props = $props();

  const { label, input } = $derived(field);
  const items = $derived(value?.split(',').filter(Boolean) ?? []);
  const tally = $derived(items.map((item) => item.split('=')));
  const countOf = (id: string) =>
    tally.reduce((sum, [kind, count = 1]) => sum + (kind === id ? Number(count) || 0 : 0), 0);

  /** The toys that have been counted here keep their rows, even with none left. */
  let counted = $state<string[]>([]);
  const choices = $derived('choices' in input ? input.choices : []);
  const isShown = ({ id }: Choice) =>
    input.type === 'several' || !toys.includes(id) || countOf(id) > 0 || counted.includes(id);
  const [shown, waiting] = $derived([
    choices.filter(isShown),
    choices.filter((it) => !isShown(it)),
  ]);

  function bringOut({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    if (input.type === 'tally') recount(select.value, 1);
    else value = select.value;
    select.value = '';
  }

  function toggle(id: string) {
    const chosen = items.includes(id) ? items.filter((it) => it !== id) : [...items, id];
    value = chosen.join(',') || undefined;
  }

  function recount(id: string, count: number) {
    if (!counted.includes(id)) counted.push(id);
    const others = items.filter((item) => item.split('=')[0] !== id);
    value = [...others, ...(count ? [`${id}=${count}`] : [])].join(',');
  }

  const distance = () => Number(value ?? 0);
  const measure = (count: number | null) => count !== null && (value = String(count));
</script>

{#if input.type === 'switch'}
  <label>
    <input
      type="checkbox"
      bind:checked={() => value !== undefined, (on) => (value = on ? '' : undefined)}
    />
    {label}
  </label>
{:else if input.type === 'count'}
  <Count
    {label}
    least={input.least}
    most={input.most}
    strong
    bind:count={() => Number(value ?? input.least), (count) => (value = String(count))}
  />
{:else}
  <fieldset>
    <legend>{label}</legend>
    {#if input.type === 'distance'}
      <div class="distance">
        <input
          type="range"
          aria-label={label}
          max={input.most}
          step="0.5"
          bind:value={distance, measure}
        />
        <input
          type="number"
          aria-label="{label} ({input.unit})"
          min="0"
          step="any"
          bind:value={distance, measure}
        />
        {input.unit}
      </div>
    {:else if input.type === 'tally'}
      {#each shown as { id, label } (id)}
        <Count
          {label}
          least={0}
          most={input.most}
          bind:count={() => countOf(id), (count) => recount(id, count)}
        />
      {/each}
    {:else}
      <div class="buttons">
        {#each shown as { id, label }, index (id)}
          {#if input.type === 'several'}
            <button aria-pressed={items.includes(id)} onclick={() => toggle(id)}>{label}</button>
          {:else}
            <button aria-pressed={value ? value === id : !index} onclick={() => (value = id)}>
              {label}
            </button>
          {/if}
        {/each}
      </div>
    {/if}
    {#if waiting.length > 0}
      <select aria-label="{label}: another toy" onchange={bringOut}>
        <option value="">Another toy…</option>
        {#each waiting as { id, label } (id)}<option value={id}>{label}</option>{/each}
      </select>
    {/if}
  </fieldset>
{/if}

<style>
  label,
  .distance {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--touch);
  }

  label,
  legend {
    font-weight: 700;
  }

  legend {
    padding: 0 0 6px;
  }

  fieldset {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
  }

  .buttons {
    gap: 6px;
  }

  button {
    min-width: 30%;
    padding-inline: 8px;
    overflow-wrap: anywhere;
  }

  [type='range'] {
    flex: 1;
    min-width: 0;
  }

  [type='number'] {
    width: 5.2rem;
    padding-inline: 8px;
  }
</style>
