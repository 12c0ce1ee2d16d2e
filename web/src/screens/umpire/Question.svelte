<!-- @component A question about the real table. Its rows start at their usual values, and a button sends them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Query, SideId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import Remarks from '../battle/Remarks.svelte';
  import Picture from './Picture.svelte';

  let { battle, query, side }: { battle: Battle; query: Query; side: SideId } = $props();

  const values = $state(untrack(() => query.rows.map(({ value }) => value)));
  const buttons = $derived([...query.buttons.entries()]);
  /** The heading has its own rule's number already. */
  const reminders = $derived(
    query.reminders.map((it) => (it.rule === query.rule ? { ...it, rule: '' } : it)),
  );
  const choicesOf = (labels: string[]) => labels.map((label, id) => ({ id: `${id}`, label }));
</script>

{#snippet some(done: boolean)}
  {#each buttons.filter(([, { is_done }]) => is_done === done) as [place, it] (place)}
    <button
      class={['tile', { primary: done }]}
      disabled={battle.sending}
      onclick={() => battle.reply(`${place}`, [...values])}
    >
      {#if it.picture}<Picture {battle} picture={it.picture} {side} />{/if}
      <span>{it.label} <small>{it.detail}</small></span>
    </button>
  {/each}
{/snippet}

<div class="reminders"><Remarks remarks={reminders} /></div>
<div class="tiles">
  {#each query.rows as { label, picture, input }, place (place)}
    {#if input.type === 'switch'}
      <label class={['button tile', { wide: !picture || label.length > 22 }]}>
        {#if picture}<Picture {battle} {picture} {side} />{/if}
        <span>{label}</span>
        <input
          type="checkbox"
          checked={values[place] === 1}
          onchange={(event) => (values[place] = Number(event.currentTarget.checked))}
        />
      </label>
    {:else}
      <div class="row wide">
        {#if picture}<Picture {battle} {picture} {side} />{/if}
        <span>{label}</span>
        {#if input.type === 'pick'}
          <Segments
            {label}
            choices={choicesOf(input.choices)}
            chosen={`${values[place]}`}
            onchoose={(id) => (values[place] = Number(id))}
          />
        {:else if input.most - input.least > 12}
          <select aria-label={label} bind:value={values[place]}>
            {#each { length: input.most - input.least + 1 }, more}
              <option value={input.least + more}>{input.least + more}</option>
            {/each}
          </select>
        {:else}
          <Stepper
            {label}
            least={input.least}
            full={values[place] === input.most}
            bind:count={() => values[place] ?? 0, (count) => (values[place] = count)}
          />
        {/if}
      </div>
    {/if}
  {/each}
</div>
<div class="tiles" role="group" aria-label="Answers">{@render some(false)}</div>
<div class="tiles done" role="group" aria-label="Go on">{@render some(true)}</div>

<style>
  .reminders {
    display: grid;
    gap: 6px;
    font-size: 0.9rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 45%), 1fr));
    gap: 6px;

    &:not(:has(*)) {
      display: none;
    }
  }

  .tile {
    gap: 8px;
    min-height: 60px;
    padding: 3px 8px;

    &:has(:global(svg)),
    &:has(input) {
      justify-content: start;
      text-align: left;
    }

    &:disabled {
      opacity: 1;
    }

    &:has(:checked) {
      border-color: #a87a12;
      background: var(--brass);
    }
  }

  .tile small {
    display: block;
    color: inherit;
    opacity: 0.85;
  }

  span {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0 0 0 auto;
    accent-color: var(--ink);
  }

  .tile:not(.wide):has(input) {
    position: relative;

    input {
      position: absolute;
      top: 4px;
      right: 4px;
    }

    span {
      margin-top: 16px;
    }
  }

  .wide {
    grid-column: 1 / -1;
    min-height: var(--touch);
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 8px;
    align-items: center;
    font-weight: 600;

    span {
      flex: 1 1 6rem;
    }

    :global([role='radiogroup']) {
      flex: 1 1 auto;
    }
  }

  /* Under the thumb, however long the rest is. */
  .done {
    position: sticky;
    bottom: 0;
    margin: auto -12px 0;
    padding: 8px 12px 10px;
    background: var(--paper);
    font-size: 1.1rem;
  }
</style>
