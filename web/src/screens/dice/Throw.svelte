<!-- @component Real dice or cards are wanted: tap in each one, or what they came to, or have Tinwar roll. -->
<script lang="ts">
  import { mdiBackspaceOutline, mdiDiceMultipleOutline } from '@mdi/js';
  import { untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Throw } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Chances from './Chances.svelte';
  import { DiceEntry } from './diceEntry.svelte';
  import Keys from './Keys.svelte';
  import Riddle from './Riddle.svelte';
  import Tallies from './Tallies.svelte';
  import Thrown from './Thrown.svelte';

  /** It is made afresh for each throw, and carries on with one that was `begun` elsewhere. */
  let { battle, wanted, begun }: { battle: Battle; wanted: Throw; begun?: DiceEntry } = $props();

  const entry = untrack(() => begun ?? new DiceEntry(battle, wanted));
  const { is_cards, chances } = $derived(wanted);
  /** On a short screen the tallies must still be in view. */
  const short = new MediaQuery('(height < 700px)');
  /** A throw that is brought back to be mended needs a button for each face. */
  const small = $derived(short.current && entry.faces.length > 3 && !entry.wasBegun);
</script>

{#if entry.riddle}
  <Riddle riddle={entry.riddle} onsolved={() => (entry.isSolved = true)} />
{:else}
  {#each wanted.sums as { label, text }, index (index)}
    <p class="sum">
      <small>{entry.isSolved ? 'That is right! ' : ''}{label}</small>
      <strong>{text}</strong>
      {#if chances}<small>{chances.summary}</small>{/if}
    </p>
  {/each}
  <div class="entered">
    <Thrown {entry} {small} />
    {#if small && entry.isBegun}
      <button class="tool" onclick={() => entry.rubOut()}>
        <Icon path={mdiBackspaceOutline} size={20} />Rub out
      </button>
    {:else if short.current}
      <button class="tool" disabled={battle.sending} onclick={() => entry.roll()}>
        <Icon path={mdiDiceMultipleOutline} size={20} />{is_cards ? 'Draw' : 'Roll'} for us
      </button>
    {/if}
  </div>
  {#if entry.isFull}
    <p class="mend">
      Enter the last again, or tap another to change it.
      <button class="primary" onclick={() => entry.sendFaces()}>These are right</button>
    </p>
  {/if}
  <Keys {entry} />
  <Tallies {entry} isShort={short.current} />
  {#if !short.current}
    <button disabled={battle.sending} onclick={() => entry.roll()}>
      <Icon path={mdiDiceMultipleOutline} />{is_cards ? 'Draw' : 'Roll'} for us
    </button>
  {/if}
  {#if chances}
    <details><summary>All the chances</summary><Chances {chances} captioned={false} /></details>
  {/if}
{/if}

<style>
  .sum {
    display: grid;
    padding: 6px 10px;
    border-radius: 10px;
    background: var(--paper-dark);

    strong {
      font-size: 1.2rem;
    }
  }

  .entered,
  .mend {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: space-between;

    button {
      flex: none;
    }
  }

  details {
    margin: -8px 0;
  }

  .tool {
    padding: 0 4px;
  }

  @media (height < 700px) {
    .sum {
      display: block;
      padding: 2px 6px;
      line-height: 1.15;

      strong {
        font-size: 1rem;
      }

      small {
        font-size: 0.75rem;
      }

      strong + small {
        display: block;
      }
    }
  }
</style>
