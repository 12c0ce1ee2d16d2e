<!-- @component The top of a screen that scrolls: the way home, its title, and anything for the corner. -->
<script lang="ts">
  import { mdiArrowLeft } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { HOME } from '../route.svelte';
  import Icon from './Icon.svelte';

  let { title, children }: { title: string; children?: Snippet } = $props();

  $effect(() => scrollTo(0, 0));
</script>

<svelte:head><title>{title} · Tinwar</title></svelte:head>

<header>
  <a class="button quiet" href={HOME} aria-label="Home"><Icon path={mdiArrowLeft} /></a>
  <h1>{title}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    grid-column: 1 / -1;
    gap: 6px;
    align-items: center;
  }

  h1 {
    flex: 1;
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
