<!-- @component What lasts as long as the page does, whichever screen is shown. -->
<script lang="ts">
  import { server } from './api/client';
  import { device } from './api/device.svelte';
  import App from './App.svelte';
  import Sync from './documents/Sync.svelte';
  import { adoptOldDraft, savedTables } from './documents/tables';
  import Artwork from './table/art/Artwork.svelte';

  const catalogue = Promise.all([server.catalogue(), device.host && savedTables.refresh()]).then(
    ([it]) => it,
  );

  adoptOldDraft();
</script>

<Artwork />
<Sync />
<App {catalogue} />
