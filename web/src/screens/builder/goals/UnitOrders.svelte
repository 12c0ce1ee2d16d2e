<!-- @component Whether a unit is in reserve or hidden, comes back, or has to wait. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { UnitEntry } from '../../../api/types';
  import Check from '../../../widgets/Check.svelte';
  import Segments from '../../../widgets/Segments.svelte';
  import { sideOf, unitAt } from '../changes';
  import type { TableEditor } from '../editor.svelte';
  import Condition from './Condition.svelte';
  import Count from './Count.svelte';
  import { giveOrders, soon } from './making';
  import NameWord from './NameWord.svelte';
  import { ordersOf, plural } from './wording';
  import { type Maker, write } from './writing';

  let { editor, key, unit }: { editor: TableEditor; key: string; unit: UnitEntry } = $props();

  const BEGINNINGS = [
    { id: 'table', label: 'On the table' },
    { id: 'reserve', label: 'In reserve' },
    { id: 'hidden', label: 'Hidden' },
  ];
  let open = $state(untrack(() => ordersOf(unit).length > 0));

  function change(made: Maker<Partial<UnitEntry>>) {
    write(editor, sideOf(key), (setting) => {
      const copy = unitAt(setting.file, key);
      if (copy) giveOrders(copy, structuredClone(made(setting)));
    });
  }

  function begin(id: string) {
    change(({ file }) => ({
      arrives: id === 'reserve' ? soon(file) : undefined,
      hidden: id === 'hidden' || undefined,
    }));
  }
</script>

{#snippet when(word: 'arrives' | 'waits', label: string)}
  {#if unit[word]}
    <Condition
      {editor}
      key="{key}.{word}"
      condition={unit[word]}
      it="its side"
      {label}
      onchange={(made) => change((setting) => ({ [word]: made(setting) }))}
    />
  {/if}
{/snippet}

<details bind:open>
  <summary>Reserves, waves and hiding</summary>
  <div class="orders">
    <Segments
      label="How it begins"
      choices={BEGINNINGS}
      chosen={unit.arrives ? 'reserve' : unit.hidden ? 'hidden' : 'table'}
      onchoose={begin}
    />
    {#if unit.hidden}<small>Put it in cover or out of sight, or it is found at once.</small>{/if}
    {#if unit.arrives}<div class="words">It arrives when</div>{/if}
    {@render when('arrives', 'When it arrives')}
    <div class="words">
      If wiped out, it comes back
      <Count
        label="Times that it comes back"
        count={unit.returns ?? 0}
        least={0}
        most={20}
        after={plural('time', unit.returns ?? 0)}
        onchange={(times) => change(() => ({ returns: times || undefined }))}
      />
    </div>
    {#if unit.arrives || unit.returns}
      <div class="words">
        It enters from
        <NameWord
          {editor}
          label="Where it enters"
          sort="area"
          name={unit.enters}
          none={unit.arrives && unit.at ? 'where it is drawn' : 'its own edge'}
          onchange={(name) => change((setting) => ({ enters: name(setting) }))}
        />
      </div>
    {/if}
    <Check
      label="It may not move until…"
      checked={!!unit.waits}
      onchange={(on) => change(({ file }) => ({ waits: on ? soon(file) : undefined }))}
    />
    {@render when('waits', 'When it may move')}
  </div>
</details>

<style>
  details {
    margin: -6px 0;
  }

  .orders {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px;
    margin-bottom: 12px;
  }
</style>
