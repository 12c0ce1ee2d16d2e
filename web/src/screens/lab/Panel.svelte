<!-- @component One card of the findings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = { title?: string; wide?: boolean; children: Snippet };
  let { title, wide = false, children }: Props = $props();
</script>

<section class={['card', { wide }]} aria-label={title}>
  {#if title}<h2>{title}</h2>{/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 10px;
    align-content: start;
    padding: 14px;
  }

  .wide {
    grid-column: 1 / -1;
  }

  h2 {
    font-size: 1.1rem;
  }
</style>
