<!-- @component The scenario's name, game, table, objective and rules. -->
<script lang="ts">
  import type { RuleValue } from '../../api/types';
  import { nameWith } from '../../documents/names';
  import { Table } from '../../documents/tables';
  import { builderOf } from '../../route.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Warnings from '../../widgets/Warnings.svelte';
  import RuleSets from '../choices/RuleSets.svelte';
  import { isHouseRule } from '../choices/chapters';
  import HouseRules from '../choices/HouseRules.svelte';
  import Option from '../choices/Option.svelte';
  import Venue from '../choices/Venue.svelte';
  import Amount from './Amount.svelte';
  import { changeGame, remeasure, resize } from './blueprint';
  import { aim } from './changes';
  import type { BuilderTools } from './tools.svelte';
  import Faults from './Faults.svelte';
  import { moveOn } from './opening';
  import TableSize from './TableSize.svelte';

  let { tools }: { tools: BuilderTools } = $props();

  const { editor } = $derived(tools);
  const { file, game } = $derived(editor);
  const { field } = $derived(editor.card);
  const objective = $derived(game.kit.objectives.find(({ id }) => id === file.objective.kind));
  const options = $derived(game.card.rules.filter((option) => !option.for_campaigns));
  const house = $derived(options.filter((option) => isHouseRule(option, options)));
  const advice = $derived(field.advice.filter(({ side }) => side === null));

  const usual = (key: string) => options.find((option) => option.key === key)?.default;

  /** Every option, as the set-up screen's controls read and write them. The file keeps the changed ones. */
  const rules = new Proxy<Record<string, RuleValue>>(
    {},
    {
      get: (_, key: string) => file.rules[key] ?? usual(key),
      set(_, key: string, value: RuleValue | null) {
        editor.edit((file) => {
          const all = Object.entries({ ...file.rules, [key]: value ?? '' });
          file.rules = Object.fromEntries(all.filter(([it]) => it !== key || value !== usual(key)));
        }, 'rules');
        return true;
      },
    },
  );
  const plan = {
    rules,
    get card() {
      return game.card;
    },
  };

  /** Another game has other armies, so it gets a table of its own. */
  function play(id: string) {
    const other = editor.games.find((game) => game.id === id) ?? game;
    const copy = structuredClone(file);
    changeGame(copy, other, game.bare.table);
    const isSpare = !editor.table.saved && !editor.table.hasUnsavedWork;
    if (!isSpare)
      copy.name = nameWith(file.name.replace(` (${game.title})`, ''), ` (${other.title})`);
    moveOn(editor, builderOf(Table.begin(copy, { isSpare }).id, 'other-game'));
  }
</script>

<Faults
  problems={editor.problems.filter(
    ({ key }) => !/^(terrain|box|side|area|thing|goal|event)\./.test(key),
  )}
/>
<label class="field">
  Name
  <input
    type="text"
    bind:value={() => file.name, (name) => editor.edit((it) => (it.name = name), 'name')}
  />
</label>
<label class="field">
  Description
  <textarea
    rows="3"
    bind:value={
      () => file.description ?? '',
      (text) => editor.edit((it) => (it.description = text || null), 'description')
    }></textarea>
</label>
<label class="field">
  <span>Game <small>(another makes a new table, with its own armies)</small></span>
  <select bind:value={() => game.id, play}>
    {#each editor.games as { id, title } (id)}<option value={id}>{title}</option>{/each}
  </select>
</label>
<TableSize
  table={file.table}
  onresize={(width, depth) => editor.edit((file) => resize(file, width, depth))}
  onmeasure={(measure) => editor.edit((file) => remeasure(file, measure))}
/>
{#if advice.length > 0}<Warnings {advice} />{/if}

<h2>To win</h2>
<select aria-label="Objective" bind:value={() => file.objective.kind, (kind) => aim(editor, kind)}>
  {#each game.kit.objectives as { id, label } (id)}<option value={id}>{label}</option>{/each}
</select>
{#if editor.problemsOf('objective').length === 0}
  <p class="goal">{field.goal}<RuleLink rule={field.goal_rule} /></p>
{/if}
{#if editor.things.some(({ key }) => key === 'objective.at')}
  <button onclick={() => tools.pick('objective.at')}>Place the {objective?.marker}</button>
{/if}
{#if objective?.has_defender}
  <label class="field">
    Who defends
    <select
      bind:value={
        () => file.objective.defender, (name) => editor.edit((it) => (it.objective.defender = name))
      }
    >
      <option value={null}>As the rules decide</option>
      {#each file.side as { name }, side (side)}<option value={name}>{name}</option>{/each}
    </select>
  </label>
{/if}
<Amount
  label="The most {field.turn_name.toLowerCase()}s to play"
  unit="0 for no limit"
  value={file.turn_limit ?? game.card.field.turn_limit}
  onchange={(turns) => editor.edit((it) => (it.turn_limit = Math.round(turns)))}
/>
<Amount
  label="The {editor.turnName} to begin with"
  unit="if the battle is already under way"
  least={1}
  value={file.first_turn ?? 1}
  onchange={(turn) =>
    editor.edit((it) => (it.first_turn = turn < 1.5 ? undefined : Math.round(turn)))}
/>

<h2>Rules</h2>
<div>
  {#each options.filter((option) => !house.includes(option)) as option (option.key)}
    <Option {plan} {option} wide />
  {/each}
  <HouseRules {plan} options={house} />
  <RuleSets {plan} />
</div>

<h2>Where it is played</h2>
<Venue play={file.play ?? 'screen'} onchoose={(play) => editor.edit((it) => (it.play = play))} />

<style>
  .goal {
    display: flex;
    gap: 6px;
    align-items: center;
    font-size: 0.9rem;
  }
</style>
