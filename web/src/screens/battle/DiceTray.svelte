<!-- @component The dice or cards of the event being shown, thrown beside the table so as to hide none of it. -->
<script lang="ts">
  import type { Event } from '../../api/types';
  import type { Looks } from '../../table/art/sides';
  import Cards from '../dice/Cards.svelte';
  import Dice from '../dice/Dice.svelte';

  let { event, looks }: { event: Event; looks: Looks } = $props();
</script>

<div class={{ baize: event.cards.length > 0 }}>
  {#key event}<Dice rows={event.dice} {looks} rolling /><Cards
      rows={event.cards}
      {looks}
      turning
    />{/key}
</div>

<style>
  div {
    --ink-soft: var(--paper);

    display: grid;
    align-content: center;
    min-height: var(--tray, min(11rem, 22dvh));
    margin: var(--tray-margin, 8px);
    padding: var(--tray-padding, 6px);
    overflow: hidden;
    border: 5px solid #b1814a;
    border-radius: 10px;
    background: radial-gradient(#8f3129, #6d211b);
    box-shadow: inset 0 2px 8px #0008;
  }

  /* Red cards would be lost on red felt. */
  .baize {
    background: radial-gradient(#25623c, #17452a);
  }
</style>
