<script lang="ts">
  import Figure from '../../table/art/Figure.svelte';
  import { looksOf } from '../../table/art/sides';

  const RANK = ['commander', 'machine-gunner', 'rifleman'];
  const looks = looksOf([{ name: 'Green' }, { name: 'Tan' }]);
</script>

{#snippet rank(side: number, towards: number)}
  <svg viewBox="-56 -20 112 40" aria-hidden="true">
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
    padding: 1.2vh 12px;
    border: 6px solid #b1814a;
    border-radius: 14px;
    background: radial-gradient(#5d8a45, #476f35);
    box-shadow: inset 0 0 0 2px #69451f;
  }

  h1 {
    color: var(--brass);
    font-size: clamp(2.2rem, 6vw, 3.6rem);
    text-shadow: 0 0.06em 0 #2c3d17;
  }

  p {
    grid-column: 1 / -1;
    color: #fff;
    text-align: center;
  }
</style>
