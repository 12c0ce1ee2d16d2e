<!-- @component A scenario's toys, or its map if they have not been photographed. -->
<script lang="ts">
  import type { ScenarioCard } from '../../api/types';
  import Picture from '../../table/Picture.svelte';
  import { photographOf } from './photographs';

  let { card }: { card: ScenarioCard } = $props();

  const src = $derived(photographOf(card.id));
</script>

{#if src}<img {src} alt="" loading="lazy" />{:else}<Picture {card} />{/if}

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: var(--shape, 4 / 3);
    background: #6c9a4c;
    object-fit: cover;
  }
</style>
