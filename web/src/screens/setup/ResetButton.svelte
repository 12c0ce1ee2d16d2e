<!-- @component Takes back every choice of a set-up, after asking. -->
<script lang="ts">
  import Dialog from '../../widgets/Dialog.svelte';
  import type { Plan } from '../choices/plan.svelte';

  let { plan }: { plan: Plan } = $props();

  let isAsking = $state(false);

  function reset() {
    [plan.content, isAsking] = [undefined, false];
  }
</script>

<button class="dark" disabled={!plan.content} onclick={() => (isAsking = true)}>Reset</button>

{#if isAsking}
  <Dialog title="Reset your choices?" onclose={() => (isAsking = false)}>
    <p>The commanders, armies and rules go back to the scenario’s own.</p>
    <div class="buttons">
      <button onclick={() => (isAsking = false)}>Keep my choices</button>
      <button class="danger" onclick={reset}>Reset them</button>
    </div>
  </Dialog>
{/if}
