<!-- @component What only the site has to say: that it is loading, cannot store games, or has a new version. -->
<script lang="ts">
  import { keeping } from '../api/site.svelte';
  import { route } from '../route.svelte';
  import SaveEverything from '../screens/home/SaveEverything.svelte';
  import { acceptUpdate, update } from './offline.svelte';
  import { engineState } from './start.svelte';

  const warning = $derived(
    keeping.isBlocked
      ? 'This browser does not let Tinwar store anything. You can play, but your battles are lost when you close this page, unless you save them to a file.'
      : engineState.trouble &&
          `Tinwar cannot store anything new, because ${engineState.trouble}. Save your battles to a file. Then delete some old ones, or make room on this device.`,
  );
  /** It is shown again if the storage is mended and then fails once more. */
  let isHeeded = $derived(!warning);
  let isPutOff = $state(false);
</script>

{#if engineState.isStarting}
  <p class="starting" role="status">Setting out the toys…</p>
{:else if !isHeeded}
  <section class="card" aria-label="Storage">
    <p role="alert">{warning}</p>
    <SaveEverything />
    <button onclick={() => (isHeeded = true)}>Close</button>
  </section>
{:else if update.isWaiting && !isPutOff && !route().screen}
  <section class="card" aria-label="New version">
    <p role="status">A new version of Tinwar is ready. Your battles are kept.</p>
    <button onclick={() => (isPutOff = true)}>Later</button>
    <button class="primary" onclick={acceptUpdate}>Update</button>
  </section>
{/if}

<style>
  .starting {
    position: fixed;
    inset: 40% 0 auto;
    font: 600 1.3rem var(--display);
    text-align: center;
  }

  section {
    position: fixed;
    z-index: 100;
    inset: max(8px, env(safe-area-inset-top)) 8px auto;
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
    justify-content: end;
    max-width: 30rem;
    margin: auto;
    padding: 14px;
    box-shadow: 0 6px 24px #000a;
  }

  section p {
    width: 100%;
  }
</style>
