<!-- @component Keeps the documents in step with other tabs and devices. It shows nothing. -->
<script lang="ts">
  import { rereadDrafts } from './drafts.svelte';
  import { refetchLists, SAVED_SIGNAL } from './saved.svelte';
  import { Table } from './tables';

  function onstorage({ key }: StorageEvent) {
    rereadDrafts();
    if (key === SAVED_SIGNAL) refetchLists();
  }

  /** A tab that has been put away may have heard nothing. */
  function catchUp() {
    if (document.hidden) return;
    rereadDrafts();
    refetchLists();
  }

  function onbeforeunload(event: BeforeUnloadEvent) {
    if (Table.unsaved.some(({ table }) => table.isAtRisk)) event.preventDefault();
  }
</script>

<svelte:window {onstorage} {onbeforeunload} onfocus={catchUp} />
<svelte:document onvisibilitychange={catchUp} />
