<!-- @component A list of cards, each a link that fills it and then some small buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<ul>{@render children()}</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: var(--wide-columns);
    gap: 10px var(--gap);
  }

  ul > :global(li) {
    display: flex;
    align-items: center;
    padding-right: 6px;
  }

  ul > :global(li > a:first-child) {
    display: grid;
    flex: 1;
    gap: 2px;
    padding: 12px 16px;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
</style>
