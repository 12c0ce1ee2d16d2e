<!-- @component A goal as a sentence to change: who gains what, and when. -->
<script lang="ts">
  import type { GoalEntry } from '../../../api/types';
  import Check from '../../../widgets/Check.svelte';
  import type { TableEditor } from '../editor.svelte';
  import Condition from './Condition.svelte';
  import Count from './Count.svelte';
  import { folded } from './names';
  import NameWord from './NameWord.svelte';
  import Word from './Word.svelte';
  import { plural } from './wording';
  import { type Maker, write } from './writing';

  let { editor, nth, goal }: { editor: TableEditor; nth: number; goal: GoalEntry } = $props();

  const side = $derived(editor.file.side.findIndex((it) => folded(it.name) === folded(goal.side)));
  const PRIZES = [
    { id: 'wins', label: 'wins' },
    { id: 'scores', label: 'scores' },
  ];
  const spells = $derived([
    { id: 'once', label: 'once' },
    { id: 'each', label: `each ${editor.turnName}` },
  ]);

  function change(made: Maker<Partial<GoalEntry>>) {
    write(editor, side, (it) =>
      Object.assign(it.file.goal?.[nth] ?? {}, structuredClone(made(it))),
    );
  }
</script>

<div class="words">
  <NameWord
    {editor}
    label="Whose goal"
    sort="side"
    name={goal.side}
    onchange={(name) => change((setting) => ({ side: name(setting) }))}
  />
  <Word
    label="What it gains"
    choices={PRIZES}
    chosen={goal.points == null ? 'wins' : 'scores'}
    onchoose={(id) => change(() => ({ points: id === 'wins' ? null : 1, each_turn: null }))}
  />
  {#if goal.points != null}
    <Count
      label="Points scored"
      count={goal.points}
      most={1000}
      after={plural('point', goal.points)}
      onchange={(points) => change(() => ({ points }))}
    />
    <Word
      label="How often"
      choices={spells}
      chosen={goal.each_turn ? 'each' : 'once'}
      onchoose={(id) => change(() => ({ each_turn: id === 'each' || null }))}
    />
  {/if}
  when
</div>
<Condition
  {editor}
  key="goal.{nth}.when"
  condition={goal.when}
  it="it"
  onchange={(made) => change((setting) => ({ when: made(setting) }))}
/>
<Check
  label="Secret: the enemy is not told until the end"
  checked={!!goal.secret}
  onchange={(on) => change(() => ({ secret: on || null }))}
/>
