<!-- @component In place of a screen that cannot be shown. -->
<script lang="ts">
  import { HOME } from '../route.svelte';

  const GONE =
    'This link no longer works: its seat has been handed over, or its battle deleted. Ask the host for a new one.';
  let { text = GONE, onretry }: { text?: string; onretry?: () => void } = $props();
</script>

<main class="card">
  <p role="alert">{text}</p>
  {#if onretry}<button class="primary" onclick={onretry}>Try again</button>{/if}
  <a class={['button', { primary: !onretry }]} href={HOME}>Home</a>
</main>

<style>
  main {
    display: grid;
    gap: 16px;
    width: min(26rem, 92vw);
    margin: 20vh auto;
    padding: 24px;
  }
</style>
