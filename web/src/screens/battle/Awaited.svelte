<!-- @component Whom this screen is waiting for: those who must allow its undo, and guests who have dropped off. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';

  let { battle }: { battle: Battle } = $props();

  const { absent } = $derived(battle);
  const asked = $derived(battle.seat.update.undo_request?.waiting ?? []);
</script>

{#if battle.asking && !battle.consenting}
  <p class="card">
    You have asked to take that back. Waiting for {battle.namesOf(asked)}
    {battle.isReal ? 'or the umpire' : ''} to agree.
    <button onclick={() => battle.consent(false)}>Never mind</button>
  </p>
{/if}
{#if absent.length > 0}
  <p class="card absent" aria-live="polite">
    {battle.namesOf(absent)}
    {absent.length > 1 ? 'are' : 'is'} not connected.
  </p>
{/if}

<style>
  p {
    display: flex;
    flex: none;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    padding: 4px 4px 4px 14px;
    font-size: 0.9rem;
    font-weight: 600;
  }

  button {
    flex: none;
    pointer-events: auto;
  }

  .absent {
    padding-right: 14px;
  }
</style>
