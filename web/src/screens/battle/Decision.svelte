<!-- @component All that goes with the question in hand, or else the dice that are being rolled. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import type { DiceEntry } from '../dice/diceEntry.svelte';
  import Throw from '../dice/Throw.svelte';
  import DiceTray from './DiceTray.svelte';
  import Orders from './Orders.svelte';

  let { battle, entry }: { battle: Battle; entry?: DiceEntry } = $props();

  const { draft } = $derived(battle);
  const { roll } = $derived(battle.playback);
</script>

{#if draft?.asked.prompt.query?.throw}
  {#key draft}
    <section aria-label="Your dice">
      <Throw {battle} wanted={draft.asked.prompt.query.throw} begun={entry} />
    </section>
  {/key}
{:else if draft}
  <Orders {battle} {draft} />
{:else if roll}
  <DiceTray event={roll} looks={battle.looks} />
{/if}

<style>
  section {
    display: grid;
    gap: 6px;
    padding: 8px 12px;
  }
</style>
