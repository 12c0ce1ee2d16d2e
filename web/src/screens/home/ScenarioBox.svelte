<script lang="ts">
  import type { ScenarioCard } from '../../api/types';
  import { setupOf } from '../../route.svelte';
  import Picture from '../../table/Picture.svelte';

  let { card, starter }: { card: ScenarioCard; starter: boolean } = $props();

  const { name, description, game, figures } = $derived(card.field);
</script>

<a class="card" href={setupOf(card.id)}>
  <Picture {card} />
  <h3>{name}</h3>
  {#if starter}<strong>Start here</strong>{/if}
  <p>{description}</p>
  <small>{game} · {figures.length} figures</small>
</a>

<style>
  a {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: 100%;
    overflow: hidden;
    border: 5px solid var(--paper);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--brass);
  }

  h3,
  p,
  small {
    padding: 0 10px;
  }

  h3 {
    margin-top: 6px;
    font-size: 1.25rem;
  }

  small {
    margin: auto 0 8px;
  }

  strong {
    position: absolute;
    top: 14px;
    padding: 4px 12px;
    border-radius: 0 6px 6px 0;
    background: var(--bad);
    color: #fff;
  }
</style>
