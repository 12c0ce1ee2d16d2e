<!-- @component Keeps the screen lit while it is mounted, where the browser allows that. -->
<script lang="ts">
  let visibility = $state(document.visibilityState);

  // The browser lets go whenever the page is hidden, and may refuse, as when the battery is low.
  $effect(() => {
    if (visibility !== 'visible' || !('wakeLock' in navigator)) return;
    const held = navigator.wakeLock.request('screen').catch(() => null);
    return () => void held.then((lock) => lock?.release());
  });
</script>

<svelte:document bind:visibilityState={visibility} />
