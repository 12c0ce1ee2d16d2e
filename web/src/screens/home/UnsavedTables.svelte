<!-- @component The tables whose work has not been saved, if there are any. -->
<script lang="ts">
  import { mdiPlay, mdiTrashCanOutline } from '@mdi/js';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { Table } from '../../documents/tables';
  import { builderOf, setupOf } from '../../route.svelte';
  import DeleteDialog from '../../widgets/DeleteDialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { when } from '../../widgets/when';
  import Rows from './Rows.svelte';
  import HomeSection from './HomeSection.svelte';

  const unsaved = $derived(Table.unsaved);
  let doomed = $state.raw<(typeof unsaved)[number]>();

  function discard() {
    doomed?.table.discard();
    doomed = undefined;
  }
</script>

{#if unsaved.length > 0}
  <HomeSection title="Unsaved tables" note="Only this browser has them, until you save them.">
    <Rows>
      {#each unsaved as it (it.table.id)}
        {const { table, file, changed } = $derived(it)}
        <li class="card">
          <a href={builderOf(table.id)}>
            <h3>{file.name.trim() || 'A table with no name'}</h3>
            <span>{table.saved ? `Changes to “${table.saved.name}”` : 'Go on building'}</span>
            <small>{when(changed)}</small>
          </a>
          <a class="button quiet" href={setupOf(draftIdOf(table.id))} aria-label="Play {file.name}">
            <Icon path={mdiPlay} />
          </a>
          <button class="quiet" aria-label="Discard {file.name}" onclick={() => (doomed = it)}>
            <Icon path={mdiTrashCanOutline} />
          </button>
        </li>
      {/each}
    </Rows>
  </HomeSection>
{/if}

{#if doomed}
  <DeleteDialog
    sort="draft"
    name={doomed.file.name}
    note={doomed.table.saved && 'The table stays as you last saved it.'}
    ondelete={discard}
    onclose={() => (doomed = undefined)}
  />
{/if}
