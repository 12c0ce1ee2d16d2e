<!-- @component Asks a player to allow another's undo. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { battle }: { battle: Battle } = $props();

  const request = $derived(battle.seat.update.undo_request);
  const asked = $derived(
    battle.isUmpire ? 'Umpire' : battle.namesOf(battle.consenting?.sides ?? []),
  );
</script>

{#if request}
  <Dialog title="{asked}, is that all right?" onclose={() => battle.consent(false)}>
    <p>
      {battle.nameOf(request.by)} would like to take something back.
      {#if request.rolled}<strong>
          Dice have been rolled since, and would be rolled again.
        </strong>{/if}
    </p>
    <div class="buttons">
      <button onclick={() => battle.consent(false)}>No, play on</button>
      <button class="primary" onclick={() => battle.consent(true)}>Yes, undo it</button>
    </div>
  </Dialog>
{/if}
