<!-- @component The frame of a campaign's screens. -->
<script lang="ts">
  import { mdiArrowLeft } from '@mdi/js';
  import type { Snippet } from 'svelte';
  import { HOME } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';

  type Props = {
    title: string;
    rulebook: string;
    busy: boolean;
    children: Snippet;
    corner?: Snippet;
  };
  let { title, rulebook, busy, children, corner }: Props = $props();

  $effect(() => scrollTo(0, 0));
</script>

<svelte:head><title>{title} · Tinwar</title></svelte:head>

<main aria-busy={busy}>
  <header>
    <a class="button quiet" href={HOME} aria-label="Home"><Icon path={mdiArrowLeft} /></a>
    <h1>{title}</h1>
    {@render corner?.()}
  </header>
  {@render children()}
</main>
<RuleDialog {rulebook} />

<style>
  main {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
    max-width: 70rem;
    margin: auto;
    padding: 8px 12px 0;
  }

  header {
    display: flex;
    gap: 6px;
    align-items: center;
  }

  h1 {
    flex: 1;
    font-size: 1.5rem;
    overflow-wrap: anywhere;
  }

  /* The two sides, next to each other where there is room. */
  main :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 12px var(--gutter, 12px);
    align-items: start;
  }

  main :global(section.card) {
    padding: 14px;
  }
</style>
