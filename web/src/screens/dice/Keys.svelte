<!-- @component A key for each face of a die, or each colour of card. The keyboard's digits work too. -->
<script lang="ts">
  import { guardKey } from '../../widgets/doubleTap';
  import { CARDS, type DiceEntry } from './diceEntry.svelte';
  import Face from './Face.svelte';

  let { entry }: { entry: DiceEntry } = $props();

  const { is_cards } = $derived(entry.wanted);

  function tap(face: number) {
    // Cards come in long runs of one colour, which are drummed in.
    if (!is_cards) guardKey();
    entry.press(face);
  }

  function onkeydown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    if (!is_cards && entry.keys.includes(Number(key))) entry.press(Number(key));
    if (key === 'Backspace') entry.rubOut();
  }
</script>

<svelte:window {onkeydown} />

<div class="keys" role="group" aria-label={is_cards ? 'Cards drawn' : 'Faces thrown'}>
  {#each entry.keys as face (face)}
    <button class={is_cards ? ['colour', { red: face === 2 }] : 'quiet'} onclick={() => tap(face)}>
      {#if is_cards}{CARDS[face]}{:else}<Face {face} isCard={false} />{/if}
    </button>
  {/each}
</div>

<style>
  .keys {
    --die: min(100%, var(--key, 64px));

    display: grid;
    grid-template-columns: repeat(var(--keys-across, 6), minmax(0, 1fr));

    :global(path) {
      stroke: var(--ink);
    }
  }

  .keys:has(.colour) {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 4px;
  }

  .colour {
    padding: 0 4px;
  }

  .red {
    color: var(--bad);
  }
</style>
