<!-- @component A condition of any depth: its clauses, and the "and", "or" and "not" that join them. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import type { ConditionEntry } from '../../../api/types';
  import Icon from '../../../widgets/Icon.svelte';
  import type { TableEditor } from '../editor.svelte';
  import Clause from './Clause.svelte';
  import Condition from './Condition.svelte';
  import { grouped, type Joint, jointOf, JOINTS, negated, partsOf, withPart } from './conditions';
  import { withVerb } from './making';
  import NameWord from './NameWord.svelte';
  import Word from './Word.svelte';
  import { NOT } from './wording';
  import type { Maker } from './writing';

  type Props = {
    editor: TableEditor;
    /** The way to it in the file, as a problem names it. */
    key: string;
    condition: ConditionEntry;
    /** The word for whomever it is about, unless it names another. */
    it: string;
    label?: string;
    onchange: (condition: Maker<ConditionEntry>) => void;
    onremove?: () => void;
  };
  let { editor, key, condition, it, label = 'Condition', onchange, onremove }: Props = $props();

  // A "not" shares the box of what it denies, unless it has a `by` of its own to show.
  const denied = $derived(condition.by ? undefined : condition.not);
  const [body, bodyKey] = $derived(denied ? [denied, `${key}.not`] : [condition, key]);
  const joint = $derived(jointOf(body));
  const isPlain = $derived(!joint && !body.not);
  const joints = Object.entries(JOINTS).map(([id, label]) => ({ id: id as Joint, label }));

  const change = (made: Maker<ConditionEntry>) =>
    onchange((setting) => (denied ? { not: made(setting) } : made(setting)));
  const join = (joint: Joint) =>
    onchange((setting) => grouped(joint, [condition, withVerb(setting, 'turn')]));
</script>

<div
  role="group"
  aria-label={label}
  class={['box', { plain: isPlain, faulty: isPlain && editor.problemsOf(key).length > 0 }]}
>
  {#if denied}<b>{NOT}</b>{/if}
  {#if !isPlain && body.by}
    <div class="words">
      for
      <NameWord
        {editor}
        label="Who all this is about"
        sort="who"
        name={body.by}
        none={it}
        onchange={(name) => change((setting) => ({ ...body, by: name(setting) }))}
      />
    </div>
  {/if}
  {#if body.not}
    <b>{NOT}</b>
    <Condition
      {editor}
      key="{bodyKey}.not"
      condition={body.not}
      it={body.by ?? it}
      onchange={(made) => change((setting) => ({ ...body, not: made(setting) }))}
    />
  {:else if joint}
    {#each partsOf(body) as part, nth (nth)}
      {#if nth > 0}
        <div class="words">
          <Word
            label="And or or"
            choices={joints}
            chosen={joint}
            onchoose={(id) => change(() => grouped(id as Joint, partsOf(body), body.by))}
          />
        </div>
      {/if}
      <Condition
        {editor}
        key="{bodyKey}.{joint}.{nth}"
        condition={part}
        it={body.by ?? it}
        label="Part {nth + 1}"
        onchange={(made) => change((setting) => withPart(body, nth, made(setting)))}
        onremove={partsOf(body).length > 1 ? () => change(() => withPart(body, nth)) : undefined}
      />
    {/each}
  {:else}
    <Clause {editor} condition={body} {it} onchange={change} />
  {/if}
  <div class="joins">
    {#if !isPlain}<small>All that,</small>{/if}
    {#each joints as { id, label } (id)}
      <button class="quiet" onclick={() => join(id)}>{label}…</button>
    {/each}
    <button
      class="quiet"
      aria-pressed={!!condition.not}
      onclick={() => onchange(() => negated(condition))}
    >
      not
    </button>
    {#if onremove}
      <button class="quiet last" aria-label="Take out {label.toLowerCase()}" onclick={onremove}>
        <Icon path={mdiClose} size={20} />
      </button>
    {/if}
  </div>
</div>

<style>
  .box {
    display: grid;
    grid-template-columns: 100%;
    gap: 4px;
    padding-left: 5px;
    border-left: 3px solid var(--walnut-line);
  }

  .plain {
    padding: 6px 6px 0;
    border: 0;
    border-radius: 10px;
    background: var(--paper-dark);
  }

  .faulty {
    outline: 2px dashed var(--bad);
    outline-offset: -2px;
  }

  .joins {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    align-items: center;
  }

  button {
    font-size: 0.9rem;
  }

  button:not([aria-pressed='true']) {
    color: #17481d;
  }

  .last {
    margin-left: auto;
  }
</style>
