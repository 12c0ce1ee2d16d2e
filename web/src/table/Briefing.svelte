<!-- @component A scenario's own goals and orders for units, apart from those that are secret. -->
<script lang="ts">
  import type { Advice } from '../api/types';
  import Badge from './art/Badge.svelte';
  import type { Looks } from './art/sides';

  let { lines, looks }: { lines: Advice[]; looks: Looks } = $props();
</script>

{#if lines.length > 0}
  <ul aria-label="Briefing">
    {#each lines as { side, text }, place (place)}
      <li>
        <span>
          {#if side !== null}<Badge look={looks(side)} size={16} />{/if}
        </span>
        {text}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 16px 1fr;
    gap: 8px;
    padding: 2px 0;
    font-size: 0.925rem;
    overflow-wrap: anywhere;
  }

  span {
    display: flex;
    align-items: center;
    height: 1lh;
  }
</style>
