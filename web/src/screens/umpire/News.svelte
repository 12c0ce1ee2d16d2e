<!-- @component The last few things to have happened. What came of the latest answer stands out. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Cards from '../dice/Cards.svelte';
  import Dice from '../dice/Dice.svelte';

  let { battle, most }: { battle: Battle; most: number } = $props();

  const all = $derived(battle.playback.told.filter(({ text }) => text));
  /** It starts afresh at Back, so that a result that was taken back is not acted on. */
  const told = $derived(
    all.slice(
      Math.max(
        all.findLastIndex(({ restore }) => restore),
        0,
      ),
    ),
  );
  let fresh = $state(1);

  $effect(() => {
    const { from, events } = battle.seat.update;
    const count = events.filter(({ text }) => text).length;
    // On arriving, the whole log comes at once.
    if (from > 0 && count > 0) fresh = count;
  });
</script>

<div role="log" aria-label="What has just happened">
  <ol>
    {#each told.slice(-Math.max(most, fresh)) as event (event)}
      <li class={{ heading: event.heading, old: !told.slice(-fresh).includes(event) }}>
        {#if event.side !== null}<Emblem look={battle.looks(event.side)} size={22} />{/if}
        <div>
          {event.text}
          <Dice rows={event.dice} looks={battle.looks} />
          <Cards rows={event.cards} looks={battle.looks} />
        </div>
      </li>
    {/each}
  </ol>
</div>

<style>
  ol {
    --ink-soft: var(--line);

    display: grid;
    gap: 0.4em;
    line-height: 1.2;
  }

  li {
    display: flex;
    gap: 0.5em;
    align-items: center;
    font-weight: 600;
  }

  li div {
    min-width: 0;
  }

  .old {
    font-size: 0.85em;
    font-weight: 400;
    opacity: 0.65;
  }

  .heading {
    color: var(--brass);
    font-family: var(--display);
    font-weight: 700;
  }
</style>
