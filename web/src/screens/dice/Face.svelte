<!-- @component A die or a card that has been entered, as wide as `--die`. -->
<script lang="ts">
  import { CARDS } from './diceEntry.svelte';
  import Die from './Die.svelte';

  let { face, isCard }: { face: number; isCard: boolean } = $props();
</script>

{#if isCard}
  <span class={{ red: face === 2 }}>{CARDS[face]?.[0]}</span>
{:else}
  <Die die={{ face, scored: false }} rolling={false} nth={0} />
{/if}

<style>
  span {
    display: grid;
    place-items: center;
    width: calc(0.9 * var(--die));
    height: calc(0.9 * var(--die));
    margin: calc(0.05 * var(--die));
    border: 1px solid var(--line);
    border-radius: 20%;
    background: #fff;
    font-size: calc(0.5 * var(--die));
    line-height: 1;
  }

  .red {
    color: var(--bad);
  }
</style>
