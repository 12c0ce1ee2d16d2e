<!-- @component Each game's scenarios: in a column on a wide screen, and in a row that slides on a narrow one. -->
<script lang="ts">
  import type { ScenarioCard } from '../../api/types';
  import { isStarter } from '../choices/starters';
  import ScenarioBox from './ScenarioBox.svelte';
  import HomeSection from './HomeSection.svelte';

  let { scenarios }: { scenarios: ScenarioCard[] } = $props();

  const games = $derived([...new Set(scenarios.map(({ field }) => field.game))]);
</script>

<HomeSection title="Fight a battle" note="Against the computer, or a friend.">
  <div>
    {#each games as game (game)}
      <section aria-label={game}>
        <h3>{game}</h3>
        <ul>
          {#each scenarios.filter(({ field }) => field.game === game) as card (card.id)}
            <li><ScenarioBox {card} starter={isStarter(card, scenarios)} heading="h4" /></li>
          {/each}
        </ul>
      </section>
    {/each}
  </div>
</HomeSection>

<style>
  div,
  section,
  ul,
  li {
    display: grid;
    gap: 8px;
    align-content: start;
  }

  div {
    grid-template-columns: var(--columns);
    gap: 16px var(--gap);
  }

  h3 {
    font-size: 1.1rem;
  }

  @media (width < 600px) {
    div,
    section {
      grid-template-columns: 100%;
    }

    /* It runs off the screen's edge, to show that there is more. */
    ul {
      grid-auto-columns: 9.3rem;
      grid-auto-flow: column;
      margin: -4px -16px;
      padding: 4px 16px;
      overflow-x: auto;
      scrollbar-width: none;
    }

    li {
      align-content: stretch;

      > :global(a) {
        grid-template: auto 1fr / 100%;
        align-items: start;
      }
    }
  }
</style>
