<!-- @component A question about the real table. Its rows start at their usual values, and a button sends them. -->
<script lang="ts">
  import { mdiRepeat } from '@mdi/js';
  import { untrack } from 'svelte';
  import type { Query, SideId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Remarks from '../battle/Remarks.svelte';
  import { TypedNumbers } from '../dice/typedNumbers.svelte';
  import Foot from './Foot.svelte';
  import QuestionRow from './QuestionRow.svelte';
  import Picture from './Picture.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { unbroken } from '../../widgets/unbroken';

  let { battle, query, side }: { battle: Battle; query: Query; side: SideId } = $props();

  const entry = untrack(
    () =>
      new TypedNumbers(
        battle,
        query.rows.map(({ value }) => value),
      ),
  );
  const values = entry.numbers;
  let words = $state('');
  const buttons = $derived([...query.buttons.entries()]);
  /** The heading has its own rule's number already. */
  const reminders = $derived(
    query.reminders.map((it) => (it.rule === query.rule ? { ...it, rule: '' } : it)),
  );

  function answer(button: number) {
    entry.send();
    battle.reply(`${button}`, [...values], words ? { words } : {});
  }
</script>

{#snippet some(done: boolean)}
  {#each buttons.filter(([, { is_done }]) => is_done === done) as [place, it] (place)}
    <button
      class={{ primary: done, again: it.is_repeat }}
      disabled={battle.sending}
      onclick={() => answer(place)}
    >
      {#if it.is_repeat}<Icon path={mdiRepeat} />{/if}
      {#if it.picture}<Picture {battle} picture={it.picture} {side} />{/if}
      <span>{unbroken(it.label)} <small>{it.detail}</small></span>
    </button>
  {/each}
{/snippet}

<div class="reminders"><Remarks remarks={reminders} /></div>
<div class="tiles">
  {#each query.rows as row, place (place)}
    <QuestionRow
      {battle}
      {row}
      {side}
      bind:value={() => values[place] ?? 0, (value) => (values[place] = value)}
    />
  {/each}
</div>
{#if query.line}
  {const { label, most } = $derived(query.line)}
  <input type="text" aria-label={label} placeholder={label} maxlength={most} bind:value={words} />
{/if}
<div class="tiles" role="group" aria-label="Answers">{@render some(false)}</div>
<Foot><div class="tiles done" role="group" aria-label="Go on">{@render some(true)}</div></Foot>

<style>
  .reminders {
    display: grid;
    gap: 6px;
    font-size: 0.9rem;
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(12rem, 45%), 1fr));
    gap: 6px;
  }

  .reminders:not(:has(:global(*))),
  .tiles:not(:has(:global(*))) {
    display: none;
  }

  button {
    flex-wrap: wrap;
    gap: 0 5px;
    min-height: 60px;
    padding: 3px 5px;

    &:has(:global(svg)) {
      font-size: 0.95rem;
      justify-content: start;
      text-align: left;
    }

    &:disabled {
      opacity: 1;
    }
  }

  .again {
    grid-column: 1 / -1;
    min-height: var(--touch);
  }

  small {
    display: block;
    color: inherit;
    opacity: 0.85;
  }

  /* It goes under its picture sooner than break a word. */
  span {
    flex: 1 1 0;
    max-width: 100%;
    overflow-wrap: break-word;
  }

  .done {
    padding-top: 6px;
    font-size: 1.1rem;
  }
</style>
