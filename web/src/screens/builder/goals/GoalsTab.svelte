<!-- @component The scenario's goals, areas, things and events, and the ways to begin another. -->
<script lang="ts">
  import { mdiPlus } from '@mdi/js';
  import Check from '../../../widgets/Check.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { sentence } from '../../../widgets/words';
  import { aim } from '../changes';
  import type { BuilderTools } from '../tools.svelte';
  import { addGoal, make, MOST, neediest, STARTS } from './making';
  import { folded } from './names';
  import { eventSentence, goalSentence, ordersOf } from './wording';
  import { type Maker, write } from './writing';

  let { tools }: { tools: BuilderTools } = $props();

  const { editor } = $derived(tools);
  const { file, turnName, game } = $derived(editor);
  const places = $derived(editor.things.filter(({ key }) => /^(area|thing)\./.test(key)));
  const ordered = $derived(
    file.side.flatMap(({ unit: units }, side) =>
      units
        .map((unit, nth) => ({ key: `side.${side}.unit.${nth}`, side, unit }))
        .filter(({ unit }) => ordersOf(unit).length > 0),
    ),
  );

  const count = (list: keyof typeof MOST) => file[list]?.length ?? 0;
  const sideCalled = (name: string) =>
    file.side.findIndex((it) => folded(it.name) === folded(name));

  function add(list: keyof typeof MOST, change: Maker<unknown>) {
    const key = `${list}.${count(list)}`;
    write(editor, neediest(file), change);
    tools.pick(key);
  }
</script>

{#snippet line(key: string, text: string, side = -1, isSecret = false)}
  {const [problem] = $derived(editor.problemsOf(key))}
  <button
    class={['line', { faulty: problem }]}
    style={side < 0 ? undefined : editor.looks(side).style}
    onclick={() => tools.pick(key)}
  >
    <span>
      {text}
      {#if isSecret}<small>(secret)</small>{/if}
    </span>
    {#if problem}<small>{sentence(problem.text)}</small>{/if}
  </button>
{/snippet}

{#snippet adder(list: 'area' | 'thing' | 'event', label: string)}
  <button disabled={count(list) >= MOST[list]} onclick={() => add(list, (it) => make(it, list))}>
    <Icon path={mdiPlus} size={20} />{label}
  </button>
{/snippet}

{#each file.goal ?? [] as goal, nth (nth)}
  {@render line(`goal.${nth}`, goalSentence(goal, turnName), sideCalled(goal.side), !!goal.secret)}
{/each}
<small>
  {count('goal') > 0
    ? 'Tap a goal to change it, or add another.'
    : 'Pick a goal, and then change any word of it.'}
</small>
<fieldset class="starts" aria-label="Add a goal" disabled={count('goal') >= MOST.goal}>
  {#each STARTS as start (start.label)}
    <button onclick={() => add('goal', (it) => addGoal(it, start))}>{start.label}</button>
  {/each}
</fieldset>
{#if count('goal') > 0}
  {const isOnly = $derived(file.objective.kind === 'goals')}
  <Check
    label="Play for these goals only"
    checked={isOnly}
    onchange={(on) => aim(editor, on ? 'goals' : game.bare.objective.kind)}
  />
  {#if !isOnly}<small>The objective still counts too: {editor.card.field.goal}</small>{/if}
{/if}

<h2>Areas and things</h2>
<div class="chips" role="group" aria-label="Areas and things">
  {#each places as { key, name } (key)}
    <button class={{ faulty: editor.problemsOf(key).length }} onclick={() => tools.pick(key)}>
      {name}
    </button>
  {/each}
</div>
<div class="buttons">
  {@render adder('area', 'Add an area')}{@render adder('thing', 'Add a thing')}
</div>

<h2>Events</h2>
{#each file.event ?? [] as event, nth (nth)}
  {@render line(`event.${nth}`, eventSentence(event, turnName))}
{/each}
{@render adder('event', 'Add an event')}

<h2>Reserves, waves and hiding</h2>
{#each ordered as { key, side, unit } (key)}
  {@render line(key, `${unit.name}: ${ordersOf(unit).join(', ')}`, side)}
{/each}
<small>Tap any unit to hold it in reserve, hide it, make it wait or bring it back.</small>

<style>
  .starts {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 6px;
  }

  .starts button {
    padding-inline: 2px;
    font-size: 0.9rem;
  }

  .line {
    flex-direction: column;
    gap: 2px;
    align-items: start;
    padding: 8px 10px;
    border-left: 6px solid var(--plastic, var(--line));
    font-weight: 400;
    line-height: 1.3;
    text-align: left;
    overflow-wrap: anywhere;
  }

  .line.faulty {
    border: 2px dashed var(--bad);
    background: #fde3dc;
  }

  .chips:empty {
    display: none;
  }
</style>
