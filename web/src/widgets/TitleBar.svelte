<!-- @component The top of a screen that scrolls: the way back, its title, and anything for the corner. -->
<script lang="ts">
  import { mdiArrowLeft } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { HOME } from '../route.svelte';
  import Icon from './Icon.svelte';

  type Props = { title: string; back?: { href: string; label: string }; children?: Snippet };
  let { title, back = { href: HOME, label: 'Home' }, children }: Props = $props();

  $effect(() => scrollTo(0, 0));
</script>

<svelte:head><title>{title} · Tinwar</title></svelte:head>

<header>
  <a class="button quiet" href={back.href} aria-label={back.label}><Icon path={mdiArrowLeft} /></a>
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
    font-size: clamp(1.15rem, 6vw, 1.5rem);
    overflow-wrap: anywhere;
  }
</style>
