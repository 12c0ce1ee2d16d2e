<!-- @component Asks before finishing a phase throws away a plan that is drawn on the table. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { battle, onclose }: { battle: Battle; onclose: () => void } = $props();

  const offer = $derived(battle.draft?.offer);

  function answer(keep: boolean) {
    if (keep) battle.confirm();
    else battle.finish();
    onclose();
  }
</script>

<Dialog title="Keep this plan?" {onclose}>
  <p><strong>{offer?.label}:</strong> you picked a spot, but have not confirmed it yet.</p>
  <div class="buttons">
    <button class="primary" onclick={() => answer(true)}>Yes: {offer?.confirm}</button>
    <button onclick={() => answer(false)}>No: {battle.draft?.asked.prompt.finish}</button>
  </div>
</Dialog>
