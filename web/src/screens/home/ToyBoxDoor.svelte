<!-- @component The way in to "My toy box". -->
<script lang="ts">
  import { mdiTreasureChest } from '@mdi/js';
  import { toyBoxAt } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
</script>

<a class="button card" href={toyBoxAt()}>
  <Icon path={mdiTreasureChest} size={44} />
  <span>
    <strong>My toy box</strong>
    Count your toys, or invent a monster and fight it.
  </span>
</a>

<style>
  a {
    gap: 16px;
    justify-content: start;
    padding: 8px 12px 8px 16px;
    font-size: 0.9rem;
    font-weight: 400;
  }

  a > :global(svg) {
    color: var(--warning);
  }

  strong {
    display: block;
    font: 700 1.2rem var(--display);
  }
</style>
