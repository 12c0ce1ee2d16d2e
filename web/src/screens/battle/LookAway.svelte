<!-- @component Hides a shared screen until only the right player is looking. -->
<script lang="ts">
  import { device } from '../../api/device.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Dialog from '../../widgets/Dialog.svelte';

  let { battle }: { battle: Battle } = $props();

  const side = $derived(battle.seat.update.prompts[0]?.side ?? 0);
  const lift = () => (battle.covered = false);
</script>

<Dialog title="Pass to {battle.nameOf(side)}" size="screen" onclose={lift}>
  <p>
    <Emblem look={battle.looks(side)} size={84} />
    What comes next is secret. Everyone else, look away!
  </p>
  <button class="primary" onclick={lift}>I am {battle.nameOf(side)}</button>
  {#if device.lan}
    <button onclick={() => (battle.inviting = true)}>
      Invite someone to play on their own device
    </button>
  {/if}
</Dialog>

<style>
  p {
    display: flex;
    gap: 18px;
    align-items: center;
    font-size: 1.1rem;
  }
</style>
