<!-- @component What has happened, latest first. -->
<script lang="ts">
  import type { Event } from '../../api/types';
  import Emblem from '../../table/art/Emblem.svelte';
  import type { Looks } from '../../table/art/sides';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Cards from '../dice/Cards.svelte';
  import Dice from '../dice/Dice.svelte';

  let { events, looks }: { events: Event[]; looks: Looks } = $props();

  /** Lines shown at first, and added at each asking: a long battle has thousands. */
  const PAGE = 60;
  let pages = $state(1);
  const lines = $derived(events.filter(({ text }) => text).reverse());
</script>

<!-- The status line already reads each event out. -->
<div role="log" aria-label="What has happened" aria-live="off">
  <ol>
    {#each lines.slice(0, pages * PAGE) as event (event)}
      <li class={{ heading: event.heading }}>
        {#if event.side !== null}<Emblem look={looks(event.side)} size={20} />{/if}
        <div>
          {event.text}
          <Dice rows={event.dice} {looks} />
          <Cards rows={event.cards} {looks} />
        </div>
        <RuleLink rule={event.rule} />
      </li>
    {/each}
  </ol>
  {#if lines.length > pages * PAGE}
    <button onclick={() => pages++}>Show earlier</button>
  {/if}
</div>

<style>
  li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 6px 12px;
    border-bottom: 1px solid var(--paper-dark);
    font-size: 0.875rem;
  }

  li div {
    min-width: 0;
  }

  .heading {
    background: var(--paper-dark);
    font-family: var(--display);
    font-weight: 700;
  }

  button {
    margin: 8px 12px;
  }
</style>
