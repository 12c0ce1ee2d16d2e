<!-- @component What lasts as long as the page does, whichever screen is shown. -->
<script lang="ts">
  import { server } from './api/client';
  import { device } from './api/device.svelte';
  import App from './App.svelte';
  import Sync from './documents/Sync.svelte';
  import { adoptOldDraft, savedTables } from './documents/tables';
  import { toyBoxes } from './documents/toyBoxes';
  import Artwork from './table/art/Artwork.svelte';

  const saved = device.host ? [savedTables.refresh(), toyBoxes.refresh()] : [];
  const catalogue = Promise.all([server.catalogue(), ...saved]).then(([it]) => it);

  adoptOldDraft();
</script>

<Artwork />
<Sync />
<App {catalogue} />
