<!-- @component The dice or cards entered so far, and a blank for each that is still wanted. -->
<script lang="ts">
  import { CARDS, type DiceEntry } from './diceEntry.svelte';
  import Face from './Face.svelte';

  /** `small` ones are only to look at. */
  let { entry, small = false }: { entry: DiceEntry; small?: boolean } = $props();

  const { is_cards, handfuls } = $derived(entry.wanted);
</script>

<div class={['thrown', { small }]}>
  {#each handfuls as { side, label, count }, handful (handful)}
    <div role="group" aria-label={label} style={entry.battle.looks(side).style}>
      {#if handfuls.length > 1}<small>{label}</small>{/if}
      {#each { length: count }, nth}
        {const place = $derived(entry.before(handful) + nth)}
        {const face = $derived(entry.faces[place])}
        {#if !face}
          <span class={['blank', { next: place === entry.next }]}></span>
        {:else if small}
          <Face {face} isCard={is_cards} />
        {:else}
          <button
            class="quiet"
            aria-label="Change {is_cards ? CARDS[face] : face}"
            onclick={() => entry.rubOut(place)}
          >
            <Face {face} isCard={is_cards} />
          </button>
        {/if}
      {/each}
    </div>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .thrown {
    --die: 40px;

    gap: 2px 12px;
  }

  small {
    margin-right: 6px;
    font-weight: 600;
  }

  .blank {
    width: 36px;
    height: 36px;
    margin: 4px;
    border: 2px dashed var(--deep);
    border-radius: 20%;
  }

  .next {
    border-style: solid;
    background: var(--shine);
  }

  .small {
    --die: 26px;

    justify-content: var(--thrown-at, start);

    .blank {
      width: 22px;
      height: 22px;
      margin: 2px;
    }
  }
</style>
