<!-- @component A scenario to choose. All but a game's starter are small, so every starter is in reach. -->
<script lang="ts">
  import type { ScenarioCard } from '../../api/types';
  import { setupOf } from '../../route.svelte';
  import Picture from '../../table/Picture.svelte';

  let { card, starter }: { card: ScenarioCard; starter: boolean } = $props();

  const { name, description, sides, figures } = $derived(card.field);
</script>

<a class={['card', { starter }]} href={setupOf(card.id)}>
  <Picture {card} />
  <div>
    {#if starter}<strong>Start here</strong>{/if}
    <h3>{name}</h3>
    <p>{description}</p>
    <small>{sides.length} sides · {figures.filter(({ counts }) => counts).length} figures</small>
  </div>
</a>

<style>
  a {
    display: grid;
    grid-template-columns: 24% 1fr;
    align-items: center;
    overflow: hidden;
    border: 4px solid var(--paper);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--brass);
  }

  .starter {
    grid-template-columns: 48% 1fr;
  }

  div {
    display: grid;
    gap: 3px;
    justify-items: start;
    padding: 2px 6px 2px 12px;
  }

  p {
    font-size: 0.9rem;
  }

  .starter h3 {
    font-size: clamp(1.15rem, 2.2vw, 1.6rem);
  }

  strong {
    padding: 3px 12px;
    border-radius: 6px;
    background: var(--bad);
    color: #fff;
  }

  /* The set-up screen tells it again. */
  @media (width < 600px) {
    p {
      display: none;
    }
  }
</style>
