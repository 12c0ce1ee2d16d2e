<!-- @component What came of the last answer that had a result. It stays until there is more. -->
<script lang="ts">
  import type { Event } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import Emblem from '../../widgets/Emblem.svelte';
  import Cards from '../battle/Cards.svelte';
  import Dice from '../battle/Dice.svelte';

  let { battle }: { battle: Battle } = $props();

  const MOST = 6;
  let news = $state.raw<Event[]>([]);

  $effect(() => {
    const { from, events } = battle.seat.update;
    const told = events.filter(({ text }) => text);
    // On arriving, the whole log comes at once.
    if (told.length > 0) news = told.slice(from === 0 ? -2 : -MOST);
  });
</script>

<ol role="log" aria-label="What has just happened">
  {#each news as event (event)}
    <li class={{ heading: event.heading }}>
      {#if event.side !== null}<Emblem look={battle.looks(event.side)} size={22} />{/if}
      <div>
        {event.text}
        <Dice rows={event.dice} looks={battle.looks} />
        <Cards rows={event.cards} looks={battle.looks} />
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    --ink-soft: var(--line);

    display: grid;
    gap: 0.25em;
    line-height: 1.2;
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
  }

  div {
    min-width: 0;
  }

  .heading {
    color: var(--brass);
    font-family: var(--display);
    font-weight: 700;
  }
</style>
