<!-- @component Where the scenery and the toys begin, for laying a real table out. -->
<script lang="ts">
  import { server } from '../../api/client';
  import type { Battle } from '../../play/battle.svelte';
  import Picture from '../../table/Picture.svelte';

  let { battle }: { battle: Battle } = $props();

  const token = $derived(battle.seat.token);
</script>

{#await server.opening(token) then opening}
  <figure>
    <Picture card={{ field: battle.field, opening }} looks={battle.looks} />
    <figcaption><small>The map. North is at the top.</small></figcaption>
  </figure>
{:catch}
  <p>The map did not load. The print pack has it too.</p>
{/await}

<style>
  figure {
    width: min(100%, 36vh);
    margin: 0 auto;
    text-align: center;
  }
</style>
