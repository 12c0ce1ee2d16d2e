<!-- @component One side: its units, its edge or zone, and its team, flag, camp and alignment. -->
<script lang="ts">
  import { mdiTrashCanOutline } from '@mdi/js';
  import type { SideEntry, UnitEntry } from '../../api/types';
  import { countOf } from '../../documents/setups';
  import Emblem from '../../table/art/Emblem.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { points } from '../../widgets/points';
  import Segments from '../../widgets/Segments.svelte';
  import Warnings from '../../widgets/Warnings.svelte';
  import Amount from './Amount.svelte';
  import { addUnit, placeFor } from './changes';
  import type { BuilderTools } from './tools.svelte';
  import Faults from './Faults.svelte';
  import { EDGES } from './goals/names';
  import { ordersOf } from './goals/wording';
  import NameField from './NameField.svelte';
  import OwnStats from './OwnStats.svelte';
  import { pointsOf } from './reshaping';
  import ToyChips from './ToyChips.svelte';
  import { capitalised, whose } from '../../widgets/words';

  let { tools, side, entry }: { tools: BuilderTools; side: number; entry: SideEntry } = $props();

  const { editor } = $derived(tools);
  const { kit } = $derived(editor.game);
  const [key, look, known] = $derived([
    `side.${side}`,
    editor.looks(side),
    editor.card.field.sides[side],
  ]);
  const objective = $derived(kit.objectives.find(({ id }) => id === editor.file.objective.kind));
  const teams = $derived([
    ...new Set([...editor.file.side.flatMap(({ team }) => team ?? []), 'A', 'B', 'C', 'D']),
  ]);
  const advice = $derived(editor.card.field.advice.filter((it) => it.side === side));
  const [firstKind] = $derived(entry.unit.flatMap(({ figures }) => Object.keys(figures)));

  const choices = (ids: string[]) => ids.map((id) => ({ id, label: capitalised(id) }));
  const size = ({ figures }: UnitEntry) =>
    Object.values(figures).reduce((a = 0, b = 0) => a + b, 0);
  const picture = ({ figures }: UnitEntry) =>
    editor.toys.find(({ kind }) => countOf(figures, kind))?.picture;

  const notes = (unit: UnitEntry) =>
    [...ordersOf(unit), ...(unit.at || unit.arrives ? [] : ['to set out'])]
      .map((it) => `, ${it}`)
      .join('');
  const HEAD_STARTS = [
    ['points', 'Points to begin with'],
    ['already_lost', 'Figures already lost'],
  ] as const;

  function change(alter: (side: SideEntry) => void) {
    editor.edit(({ side: { [side]: copy } }) => copy && alter(copy));
  }

  function rename(name: string) {
    editor.edit(({ side: { [side]: copy } }) => copy && (copy.name = name), key);
  }

  /** It starts as the zone that the rules give. */
  function drawZone() {
    change((it) => (it.zone ??= known ? pointsOf(known.zone).map(editor.scale.pair) : null));
    tools.pick(`${key}.zone`);
    editor.reshaping = editor.thing !== undefined;
  }

  function place(what: 'flag' | 'camp') {
    const isShown = editor.things.some((it) => it.key === `${key}.${what}`);
    if (!isShown) change((it) => (it[what] = placeFor(editor, side)));
    tools.pick(`${key}.${what}`);
  }
</script>

<section aria-label={entry.name} style={look.style}>
  <header>
    <Emblem {look} size={30} />
    <NameField
      {editor}
      {key}
      name={entry.name}
      heading="Name of side {side + 1}"
      onchange={rename}
    />
    {#if known?.points}<small>{points(known.points)}</small>{/if}
    {#if editor.file.side.length > 2}
      <button
        class="quiet"
        aria-label="Remove {entry.name}"
        onclick={() => editor.edit((file) => file.side.splice(side, 1))}
      >
        <Icon path={mdiTrashCanOutline} />
      </button>
    {/if}
  </header>
  <Faults problems={editor.problemsOf(key).filter((it) => !it.key.includes('.unit.'))} />
  {#if advice.length > 0}<Warnings {advice} />{/if}
  <div class="chips">
    {#each entry.unit as unit, index (index)}
      <button
        class={{ faulty: editor.problemsOf(`${key}.unit.${index}`).length }}
        onclick={() => tools.pick(`${key}.unit.${index}`)}
      >
        <Emblem {look} kind={picture(unit)} traits={unit.tags} size={22} />
        {unit.name} <small>× {size(unit)}{notes(unit)}</small>
      </button>
    {/each}
  </div>
  <details>
    <summary>Add a unit</summary>
    <ToyChips
      toys={editor.toys.filter(({ unit }) => unit > 0)}
      {look}
      onadd={(toy) => (addUnit(editor, side, toy), tools.pick())}
    />
  </details>
  {#if firstKind}
    <OwnStats
      {editor}
      kind={firstKind}
      stats={entry.rules}
      onchange={(stats) => change((it) => (it.rules = stats))}
    />
  {/if}
  <b>Its own edge</b>
  <Segments
    label="{whose(entry.name)} edge"
    choices={choices(EDGES)}
    chosen={entry.edge ?? known?.edge ?? ''}
    onchoose={(edge) => change((it) => (it.edge = edge))}
  />
  <div class="buttons">
    <button onclick={drawZone}>Shape the zone</button>
    {#if objective?.has_flags}<button onclick={() => place('flag')}>Place the flag</button>{/if}
    {#if kit.camp}<button onclick={() => place('camp')}>Place the camp</button>{/if}
  </div>
  {#if kit.alignments.length > 0}
    <b>Its wizards</b>
    <Segments
      label="{whose(entry.name)} alignment"
      choices={choices(kit.alignments)}
      chosen={entry.alignment ?? kit.alignments[0] ?? ''}
      onchoose={(alignment) => change((it) => (it.alignment = alignment))}
    />
  {/if}
  {#if editor.file.side.length > 2 || entry.team !== null}
    <label class="field">
      Team
      <select bind:value={() => entry.team, (team) => change((it) => (it.team = team))}>
        <option value={null}>No allies</option>
        {#each teams as team (team)}<option value={team}>{team}</option>{/each}
      </select>
    </label>
  {/if}
  <details>
    <summary>Points and losses so far</summary>
    <div class="row">
      {#each HEAD_STARTS as [word, label] (word)}
        <Amount
          {label}
          most={1_000_000}
          value={entry[word] ?? 0}
          onchange={(count) => change((it) => (it[word] = Math.round(count) || undefined))}
        />
      {/each}
    </div>
  </details>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    padding-left: 10px;
    border-left: 5px solid var(--plastic);
  }

  header {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  b {
    margin-bottom: -6px;
    font-size: 0.85rem;
  }

  details {
    margin: -6px 0;
  }
</style>
