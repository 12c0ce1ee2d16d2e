<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Mission from './Mission.svelte';

  let { battle, onclose }: { battle: Battle; onclose: () => void } = $props();

  // It must not be left open over a cover, to show the next player's secrets as that lifts.
  $effect(() => {
    if (battle.covered) onclose();
  });
</script>

<Dialog title="Goals" {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div tabindex="0"><Mission {battle} /></div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    outline-offset: 4px;
  }
</style>
