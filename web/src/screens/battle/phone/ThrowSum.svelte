<!-- @component A throw of real dice in a few lines: what is needed, and what has been entered. -->
<script lang="ts">
  import { mdiBackspaceOutline, mdiCheckBold, mdiDiceMultipleOutline } from '@mdi/js';
  import Fitted from '../../../widgets/Fitted.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import type { DiceEntry } from '../../dice/diceEntry.svelte';
  import Thrown from '../../dice/Thrown.svelte';

  let { entry }: { entry: DiceEntry } = $props();

  const { wanted, riddle } = $derived(entry);
</script>

<section aria-label="Your dice">
  <Fitted least={0.6}>
    {#if riddle}
      <p><strong>{riddle.question}</strong></p>
    {:else}
      {#each wanted.sums as { label, text }, index (index)}
        <p>{label}: <strong>{text}</strong></p>
      {/each}
      <Thrown {entry} small />
    {/if}
  </Fitted>
  {#if entry.isBegun}
    <button class="tool" onclick={() => entry.rubOut()}>
      <Icon path={mdiBackspaceOutline} size={20} />Rub out
    </button>
  {:else if !riddle}
    <button class="tool" disabled={entry.battle.sending} onclick={() => entry.roll()}>
      <Icon path={mdiDiceMultipleOutline} size={18} />{wanted.is_cards ? 'Draw' : 'Roll'} for us
    </button>
  {/if}
  {#if entry.isFull}
    <button class="primary" aria-label="These are right" onclick={() => entry.sendFaces()}>
      <Icon path={mdiCheckBold} size={20} />
    </button>
  {/if}
</section>

<style>
  section {
    --thrown-at: center;

    display: flex;
    flex: 1;
    gap: 4px;
    align-items: center;
    min-height: var(--touch);
  }

  p {
    font-size: 0.9rem;
    text-align: center;
  }

  button {
    flex: none;
    width: 48px;
    padding: 0;
    line-height: 1;
  }
</style>
