<!-- @component The scenarios that have been saved from the table builder, if there are any. -->
<script lang="ts">
  import { mdiDownload, mdiPencilOutline, mdiTrashCanOutline } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import type { MyScenario } from '../../api/types';
  import { savedTables, Table } from '../../documents/tables';
  import { builderOf } from '../../route.svelte';
  import DeleteDialog from '../../widgets/DeleteDialog.svelte';
  import { downloadScenario } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import ScenarioBox from './ScenarioBox.svelte';
  import HomeSection from './HomeSection.svelte';

  let doomed = $state.raw<MyScenario | null>(null);
  let refusal = $state('');
  const problem = $derived(refusal || savedTables.problem);

  function remove() {
    refusal = '';
    if (doomed) new Table(doomed.id).delete().catch((error) => (refusal = refusalOf(error).text));
    doomed = null;
  }

  $effect(() => savedTables.watch());
</script>

{#if savedTables.all.length > 0 || problem}<HomeSection title="My scenarios">
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <ul>
      {#each savedTables.all as it (it.id)}
        <li class="card kept">
          {#if it.card}
            <ScenarioBox card={it.card} />
          {:else}
            <p class="problem">{it.problem}</p>
            <button
              class="quiet"
              aria-label="Save {it.name} as a file"
              onclick={() => downloadScenario(it.name, it.text)}
            >
              <Icon path={mdiDownload} />
            </button>
          {/if}
          {#if it.file}
            <a class="button quiet" href={builderOf(it.id)} aria-label="Change {it.name}">
              <Icon path={mdiPencilOutline} />
            </a>
          {/if}
          <button class="quiet" aria-label="Delete {it.name}" onclick={() => (doomed = it)}>
            <Icon path={mdiTrashCanOutline} />
          </button>
        </li>
      {/each}
    </ul>
  </HomeSection>{/if}

{#if doomed}
  <DeleteDialog
    sort="scenario"
    name={doomed.name}
    note="Battles already begun on it are kept."
    ondelete={remove}
    onclose={() => (doomed = null)}
  />
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: var(--wide-columns);
    gap: 10px var(--gap);
  }

  .kept {
    display: grid;
    grid-template: 1fr 1fr / minmax(0, 1fr) auto;
    overflow-wrap: anywhere;
  }

  .kept > :global(:first-child) {
    grid-row: 1 / 3;
    box-shadow: none;
  }
</style>
