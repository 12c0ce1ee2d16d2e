<!-- @component Fetches each game's questions about odds, and shows them. -->
<script lang="ts">
  import { device } from '../api/device.svelte';
  import { odds } from '../api/odds';
  import { toyBoxes } from '../documents/toyBoxes';
  import OddsScreen from '../screens/odds/OddsScreen.svelte';
  import LoadFailure from './LoadFailure.svelte';
</script>

{#await Promise.all([odds.games(), device.host && toyBoxes.refresh()]) then [games]}
  <OddsScreen {games} />
{:catch error}
  <LoadFailure {error} />
{/await}
