<!-- @component Asks whose secret orders a shared screen should show, since it cannot tell who is looking. -->
<script lang="ts">
  import type { LiveSeat } from '../../api/seat.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { battle, onclose }: { battle: Battle; onclose: () => void } = $props();

  function peek(seat: LiveSeat) {
    battle.peeking = seat;
    onclose();
  }
</script>

<Dialog title="Who is peeking?" {onclose}>
  <p>Your secret orders will be shown on the table. Everyone else, look away!</p>
  <div class="buttons">
    {#each battle.seats as seat (seat)}
      <button disabled={seat.update.secrets.length === 0} onclick={() => peek(seat)}>
        I am {battle.namesOf(seat.sides)}
      </button>
    {/each}
  </div>
</Dialog>
