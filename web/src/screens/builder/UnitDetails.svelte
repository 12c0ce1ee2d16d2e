<!-- @component A unit's name, figures, formation, tags, stats, orders and place. -->
<script lang="ts">
  import type { UnitEntry } from '../../api/types';
  import { countOf } from '../../documents/setups';
  import Recruit from '../../table/art/Recruit.svelte';
  import Check from '../../widgets/Check.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import Stepper from '../../widgets/Stepper.svelte';
  import Amount from './Amount.svelte';
  import { placeFor, sideOf, unitAt } from './changes';
  import { capitalised } from '../../widgets/words';
  import type { TableEditor } from './editor.svelte';
  import UnitOrders from './goals/UnitOrders.svelte';
  import NameField from './NameField.svelte';
  import OwnStats from './OwnStats.svelte';
  import ToyChips from './ToyChips.svelte';

  let { editor, key, unit }: { editor: TableEditor; key: string; unit: UnitEntry } = $props();

  const { kit } = $derived(editor.game);
  const side = $derived(sideOf(key));
  const formationsOf = ({ figures }: UnitEntry) =>
    editor.toys.find(({ kind }) => countOf(figures, kind))?.formations ?? [];
  const formations = $derived(formationsOf(unit));
  const [firstKind] = $derived(Object.keys(unit.figures));

  /** The kind that was last counted keeps its row, even with none left. */
  let counted = $state('');

  function change(alter: (unit: UnitEntry) => void, stroke?: string) {
    editor.edit((file) => {
      const copy = unitAt(file, key);
      if (copy) alter(copy);
    }, stroke);
  }

  function enlist(kind: string, count: number) {
    counted = kind;
    change((unit) => {
      const all = Object.entries({ ...unit.figures, [kind]: count });
      unit.figures = Object.fromEntries(all.filter(([, count]) => count));
      if (!formationsOf(unit).some(({ id }) => id === unit.formation)) unit.formation = null;
    });
  }

  function leaveUnplaced(on: boolean) {
    change((unit) => {
      unit.at = on ? null : placeFor(editor, side);
      if (unit.at && unit.arrives) delete unit.enters;
    });
  }

  function toggle(tag: string) {
    change((unit) => {
      const tags = unit.tags ?? [];
      unit.tags = tags.includes(tag) ? tags.filter((it) => it !== tag) : [...tags, tag];
    });
  }
</script>

<NameField
  {editor}
  {key}
  name={unit.name}
  onchange={(name) => change((unit) => (unit.name = name), 'name')}
/>
<div>
  {#each editor.toys.filter(({ kind }) => Object.hasOwn(unit.figures, kind) || kind === counted) as { kind, label, picture } (kind)}
    {const price = $derived(editor.card.field.prices.find((it) => it.kind === kind)?.points)}
    <Recruit look={editor.looks(side)} kind={picture} {label} {price}>
      <Stepper
        {label}
        bind:count={() => countOf(unit.figures, kind), (count) => enlist(kind, count)}
      />
    </Recruit>
  {/each}
  <details>
    <summary>Add other figures</summary>
    <ToyChips
      toys={editor.toys.filter(({ kind }) => !countOf(unit.figures, kind))}
      look={editor.looks(side)}
      onadd={({ kind }) => enlist(kind, 1)}
    />
  </details>
</div>
{#if firstKind}
  <OwnStats
    {editor}
    kind={firstKind}
    under={editor.file.side[side]?.rules}
    stats={unit.rules}
    onchange={(stats) => change((unit) => (unit.rules = stats))}
  />
{/if}
<UnitOrders {editor} {key} {unit} />
{#if formations.length > 1}
  <Segments
    label="Formation"
    choices={formations}
    chosen={unit.formation ?? formations[0]?.id ?? ''}
    onchoose={(id) => change((unit) => (unit.formation = id))}
  />
{/if}
{#if kit.tags.length > 0}
  <div class="buttons" role="group" aria-label="Tags">
    {#each kit.tags as tag (tag)}
      <button aria-pressed={unit.tags?.includes(tag) ?? false} onclick={() => toggle(tag)}>
        {capitalised(tag)}
      </button>
    {/each}
  </div>
{/if}
<Check
  label={unit.arrives ? 'Let it enter by an edge or an area' : 'Let the player set it out'}
  checked={!unit.at}
  onchange={leaveUnplaced}
/>
{#if editor.thing}
  <Amount
    label="Facing"
    unit="degrees clockwise from north"
    most={360}
    value={editor.thing.facing ?? 0}
    onchange={(degrees) => change((unit) => (unit.facing = degrees))}
  />
{/if}
