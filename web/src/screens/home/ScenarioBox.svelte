<!-- @component A scenario to choose. Its set-up screen says more of it. -->
<script lang="ts">
  import type { ScenarioCard } from '../../api/types';
  import { setupOf } from '../../route.svelte';
  import Cover from './Cover.svelte';

  type Props = { card: ScenarioCard; starter?: boolean; heading?: 'h3' | 'h4' };
  let { card, starter = false, heading = 'h3' }: Props = $props();

  const { name, description, sides, figures } = $derived(card.field);
</script>

<a class="card" href={setupOf(card.id)} title={description}>
  <Cover {card} />
  <div>
    {#if starter}<strong>Start here</strong>{/if}
    <svelte:element this={heading} class="name">{name}</svelte:element>
    <small>{sides.length} sides · {figures.filter(({ counts }) => counts).length} figures</small>
  </div>
</a>

<style>
  a {
    position: relative;
    display: grid;
    grid-template-columns: min(6.5rem, 36%) minmax(0, 1fr);
    align-items: center;
    overflow: hidden;
    border: 3px solid var(--paper);
    text-decoration: none;
  }

  a:hover {
    border-color: var(--brass);
  }

  div {
    display: grid;
    gap: 2px;
    justify-items: start;
    padding: 3px 4px 3px 10px;
  }

  .name {
    margin: 0;
    font: 700 1rem / 1.15 var(--display);
  }

  strong {
    padding: 1px 8px;
    border-radius: 6px;
    background: var(--bad);
    color: #fff;
    font-size: 0.85rem;
  }

  @media (width < 600px) {
    div {
      padding: 5px 4px 3px 6px;
    }

    strong {
      position: absolute;
      top: 6px;
      left: 6px;
    }
  }
</style>
