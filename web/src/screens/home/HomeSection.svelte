<!-- @component One part of the home screen, under its heading. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, note, children }: { title: string; note?: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <header>
    <h2 {id}>{title}</h2>
    {#if note}<p>{note}</p>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
    align-items: baseline;
  }

  h2 {
    color: var(--brass);
    font-size: clamp(1.4rem, 3vw, 1.75rem);
  }

  p {
    color: var(--paper-dark);
  }
</style>
