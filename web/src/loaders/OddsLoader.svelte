<!-- @component Fetches each game's questions about odds, and shows them. -->
<script lang="ts">
  import { odds } from '../api/odds';
  import OddsScreen from '../screens/odds/OddsScreen.svelte';
  import LoadFailure from './LoadFailure.svelte';
</script>

{#await odds.games() then games}
  <OddsScreen {games} />
{:catch error}
  <LoadFailure {error} />
{/await}
