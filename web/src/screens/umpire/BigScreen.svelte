<!-- @component For a television beside the table: the phase and the losses, to be read from across the room. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import { seatOf } from '../../route.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Awaited from '../battle/Awaited.svelte';
  import GoalList from '../battle/goals/GoalList.svelte';
  import News from './News.svelte';
  import Roster from './Roster.svelte';

  let { battle }: { battle: Battle } = $props();

  const { field, verdict } = $derived(battle);
  const { turn, phase } = $derived(battle.scene.clock);
  const rematch = $derived(battle.seat.sides.length === 0 ? battle.seat.update.rematch : null);
</script>

<div class="big">
  <h2>{verdict?.text ?? (turn === 0 ? 'Setting up' : `${field.turn_name} ${turn}: ${phase}`)}</h2>
  <ul class="losses" aria-label="Losses">
    {#each field.sides as { name, beaten_at }, side (side)}
      {const { lost, all } = $derived(battle.strengthOf(side))}
      <li class={{ awaited: battle.seat.update.waiting.includes(side) }}>
        <Emblem look={battle.looks(side)} />
        <p>
          {name}: <strong>{lost}</strong> of {all} lost{#if beaten_at}, and beaten at {beaten_at}{/if}
        </p>
      </li>
    {/each}
  </ul>
  <div class="news">
    {#if rematch}<a class="button primary" href={seatOf(rematch)}>Watch the rematch</a>{/if}
    <Awaited {battle} />
    <News {battle} most={8} />
  </div>
  <div class="card"><GoalList {battle} /><Roster {battle} /></div>
</div>

<style>
  .big {
    display: grid;
    grid-area: body;
    gap: 0.8em;
    align-content: start;
    padding: 0.8em 1.2em;
    overflow-y: auto;
    font-size: clamp(1rem, min(1.6vw, 2.7vh), 2.4rem);
  }

  h2 {
    color: var(--brass);
    font-size: 2.6em;
    text-align: center;
  }

  .losses,
  .losses li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    justify-content: center;
  }

  .losses li {
    flex: 1 1 12em;
    padding: 0.1em 0.5em;
    border: 0.12em solid transparent;
    border-radius: 0.5em;
    background: var(--walnut-light);
    font-size: 1.3em;

    :global(svg) {
      width: 2em;
      height: 2em;
    }
  }

  .losses .awaited {
    border-color: var(--brass);
  }

  .news {
    font-size: 1.15em;
  }

  strong {
    font: 700 2.4em var(--display);
  }

  .card {
    display: grid;
    gap: 1em;
    padding: 0.7em 1em;
    font-size: 0.85em;
  }

  @media (width >= 860px) {
    .big {
      grid-template-columns: 2fr 3fr;
      align-items: start;
    }

    h2,
    .losses {
      grid-column: 1 / -1;
    }
  }
</style>
