<!-- @component The names of areas and things. They have no backing, so as not to be taken for units' tags. -->
<script lang="ts">
  import type { Nameplate } from './nameplates';
  import Pin from './Pin.svelte';

  let { plates }: { plates: Nameplate[] } = $props();
</script>

{#each plates as { at, text }, index (index)}
  <Pin {at}><span data-place>{text}</span></Pin>
{/each}

<style>
  span {
    color: #fffdf2;
    font:
      italic 700 0.78rem/16px system-ui,
      sans-serif;
    -webkit-text-stroke: 3px #231a12;
    paint-order: stroke;
  }
</style>
