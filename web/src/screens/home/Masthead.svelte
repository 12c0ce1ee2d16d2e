<script lang="ts">
  import Figure from '../../table/art/Figure.svelte';
  import { looksOf } from '../../table/art/sides';

  const RANK = ['commander', 'machine-gunner', 'rifleman'];
  const looks = looksOf([{ name: 'Green' }, { name: 'Tan' }]);
</script>

{#snippet rank(side: number, towards: number)}
  <svg viewBox="-52 -20 104 40" aria-hidden="true">
    {#each RANK as kind, index (kind)}
      <g transform="translate({towards * (index * 33 - 36)} {index % 2 ? 5 : -4})">
        <Figure {kind} look={looks(side)} facing={towards * 80} />
      </g>
    {/each}
  </svg>
{/snippet}

<header>
  {@render rank(0, 1)}
  <h1>Tinwar</h1>
  {@render rank(1, -1)}
  <p>Toy soldiers, a table and a handful of dice.</p>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 15rem) auto minmax(0, 15rem);
    gap: 0 3vw;
    align-items: center;
    justify-content: center;
    padding-top: 3vh;
  }

  h1 {
    color: var(--brass);
    font-size: clamp(2.2rem, 7vw, 4.5rem);
    text-shadow: 0 0.06em 0 #7d4e0e;
  }

  p {
    grid-column: 1 / -1;
    color: var(--line);
    text-align: center;
  }
</style>
