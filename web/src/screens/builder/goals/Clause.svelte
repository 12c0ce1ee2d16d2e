<!-- @component One plain condition, as words to choose: [it] [holds] [the Bridge] for [2] turns. -->
<script lang="ts">
  import type { ConditionEntry } from '../../../api/types';
  import { sentence } from '../../../widgets/words';
  import type { TableEditor } from '../editor.svelte';
  import { type Verb, verbOf, VERBS } from './conditions';
  import Count from './Count.svelte';
  import { withVerb } from './making';
  import { SORTS } from './names';
  import NameWord from './NameWord.svelte';
  import Word from './Word.svelte';
  import { ALL, inTermsOf, type NameSlot, PHRASES, plural } from './wording';
  import type { Maker } from './writing';

  type Props = {
    editor: TableEditor;
    condition: ConditionEntry;
    /** The word for whomever it is about, unless it names another. */
    it: string;
    onchange: (condition: Maker<ConditionEntry>) => void;
  };
  let { editor, condition, it, onchange }: Props = $props();

  const verb = $derived(verbOf(condition) ?? 'turn');
  const { subject, rest } = $derived(PHRASES[verb]);
  const said = (words: string) => inTermsOf(editor.turnName, words);
  const verbs = $derived(VERBS.map((id) => ({ id, label: said(PHRASES[id].verb) })));
  const SHARES = [
    { id: 'all', label: ALL },
    { id: 'some', label: 'at least' },
  ];

  const set = (key: keyof ConditionEntry, value: Maker<unknown>) =>
    onchange((setting) => ({ ...condition, [key]: value(setting) }));
</script>

{#snippet name(key: NameSlot['name'])}
  {const isForSides = $derived(key === 'by' && (verb === 'holds' || verb === 'points'))}
  <NameWord
    {editor}
    label={key === 'to' ? 'Where to' : SORTS[key] === 'who' ? 'Who' : `Which ${SORTS[key]}`}
    sort={isForSides ? 'side' : SORTS[key]}
    name={condition[key]}
    none={key === 'by' ? it : undefined}
    onchange={(name) => set(key, name)}
  />
{/snippet}

<div class="words">
  {#if subject}{@render name(subject)}{/if}
  <Word
    label="What happens"
    choices={verbs}
    chosen={verb}
    onchoose={(id) => onchange((setting) => withVerb(setting, id as Verb, condition))}
  />
  {#each rest as slot (slot)}
    {#if 'name' in slot}
      {#if slot.name === 'to'}to{/if}
      {@render name(slot.name)}
    {:else}
      {const given = $derived(condition[slot.count])}
      {const count = $derived(given ?? slot.least)}
      {#if slot.orAll}
        <Word
          label="How many are lost"
          choices={SHARES}
          chosen={given == null ? 'all' : 'some'}
          onchoose={(id) => set(slot.count, () => (id === 'all' ? undefined : slot.least))}
        />
      {/if}
      {#if !slot.orAll || given != null}
        <Count
          label={sentence(slot.noun ? `${said(slot.noun)}s` : said(slot.count))}
          {count}
          least={slot.least}
          most={slot.most}
          before={slot.before}
          after={slot.noun ? plural(said(slot.noun), count) : slot.after}
          onchange={(count) => set(slot.count, () => count)}
        />
      {/if}
    {/if}
  {/each}
</div>
