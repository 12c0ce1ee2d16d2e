<!-- @component The frame of a campaign's screens. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RuleDialog from '../../widgets/RuleDialog.svelte';
  import TitleBar from '../../widgets/TitleBar.svelte';

  type Props = {
    title: string;
    rulebook: string;
    busy: boolean;
    children: Snippet;
    corner?: Snippet;
  };
  let { title, rulebook, busy, children, corner }: Props = $props();
</script>

<main aria-busy={busy}>
  <TitleBar {title} children={corner} />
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

  /* The two sides, next to each other where there is room. */
  main :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 12px var(--gutter, 12px);
    align-items: start;
  }

  main :global(:is(.card, header) h2) {
    font-size: 1.3rem;
  }

  main :global(section.card) {
    padding: 14px;
  }
</style>
