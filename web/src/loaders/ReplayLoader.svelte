<!-- @component Fetches a battle's replay, and shows it. -->
<script lang="ts">
  import { replays } from '../api/replays';
  import ReplayScreen from '../screens/replay/ReplayScreen.svelte';
  import LoadFailure from './LoadFailure.svelte';
  import SoundUnlock from './SoundUnlock.svelte';

  /** A guest's `id` is his seat's token, and the host's is the game's id. */
  let { id, isGuest }: { id: string; isGuest: boolean } = $props();
</script>

<SoundUnlock />
{#key id}
  {#await replays.open(isGuest ? { seat: id } : { game: id }) then opened}
    <ReplayScreen {...opened} />
  {:catch error}
    <LoadFailure {error} />
  {/await}
{/key}
