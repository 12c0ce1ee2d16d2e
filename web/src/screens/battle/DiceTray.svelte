<!-- @component The dice of the event being shown, thrown beside the table so as to hide none of it. -->
<script lang="ts">
  import type { DiceRow } from '../../api/types';
  import type { Looks } from '../../table/art/sides';
  import Dice from './Dice.svelte';

  let { rows, looks }: { rows: DiceRow[]; looks: Looks } = $props();
</script>

<div>
  {#key rows}<Dice {rows} {looks} rolling />{/key}
</div>

<style>
  div {
    --ink-soft: var(--paper);

    display: grid;
    align-content: center;
    min-height: min(11rem, 22dvh);
    margin: 8px;
    padding: 6px;
    overflow: hidden;
    border: 5px solid #b1814a;
    border-radius: 10px;
    background: radial-gradient(#8f3129, #6d211b);
    box-shadow: inset 0 2px 8px #0008;
  }
</style>
