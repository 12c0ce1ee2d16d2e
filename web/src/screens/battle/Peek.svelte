<!-- @component Asks whose secret orders a shared screen should show, since it cannot tell who is looking. -->
<script lang="ts">
  import type { LiveSeat } from '../../api/seat.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { battle, onclose }: { battle: Battle; onclose: () => void } = $props();

  /** Where a goal may be secret, a button that could not be pressed would tell who has none. */
  const hasGoals = $derived(battle.seats.some(({ update }) => update.scoreboard.goals.length > 0));

  function peek(seat: LiveSeat) {
    battle.peeking = seat;
    onclose();
  }
</script>

<Dialog title="Who is peeking?" {onclose}>
  <p>Your secrets will be shown. Everyone else, look away!</p>
  <div class="buttons">
    {#each battle.seats as seat (seat)}
      <button disabled={!hasGoals && seat.update.secrets.length === 0} onclick={() => peek(seat)}>
        I am {battle.namesOf(seat.sides)}
      </button>
    {/each}
  </div>
</Dialog>
