<!-- @component A scenario's toys, or its map if they have not been photographed. -->
<script lang="ts">
  import type { ScenarioCard } from '../../api/types';
  import Picture from '../../table/Picture.svelte';
  import { photographOf } from './photographs';

  const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';

  let { card }: { card: ScenarioCard } = $props();

  const src = $derived(photographOf(card.id));
  let isNear = $state(false);

  // With `loading="lazy"`, Chromium would fetch every photograph on the home screen at once.
  function watch(image: HTMLImageElement) {
    const observer = new IntersectionObserver(
      (entries) => (isNear ||= entries.some((it) => it.isIntersecting)),
      { rootMargin: '300px' },
    );
    observer.observe(image);
    return () => observer.disconnect();
  }
</script>

{#if src}<img src={isNear ? src : BLANK} alt="" {@attach watch} />{:else}<Picture {card} />{/if}

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: var(--shape, 4 / 3);
    background: #6c9a4c;
    object-fit: cover;
  }
</style>
