<!-- @component How many men each side has left, or has lost of those that it can afford, with allies in one frame. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Losses from './Losses.svelte';

  let { battle }: { battle: Battle } = $props();

  const crowded = $derived(battle.field.sides.length > 2);
  const limited = $derived(battle.field.sides.some(({ beaten_at }) => beaten_at !== null));
</script>

<ul aria-label={limited ? 'Losses' : 'Men left'} class={{ crowded, limited }}>
  {#each battle.teams as team (team[0])}
    {const allied = $derived(team.length > 1)}
    <li class={{ allied }} aria-label={allied ? `Allies: ${battle.namesOf(team)}` : undefined}>
      {#each team as side (side)}
        {const { left, lost } = $derived(battle.strengthOf(side))}
        {const beatenAt = $derived(battle.field.sides[side]?.beaten_at)}
        <span class={['side', { out: left === 0 }]}>
          {#if crowded || limited}<Badge look={battle.looks(side)} size={16} />{:else}<Emblem
              look={battle.looks(side)}
            />{/if}
          <span class="name">{battle.nameOf(side)}</span>
          {#if beatenAt}<Losses
              {lost}
              {beatenAt}
              brief={crowded}
              look={battle.looks(side)}
            />{:else}<strong>
              {left}
            </strong>{/if}
        </span>
      {/each}
    </li>
  {/each}
</ul>

<style>
  ul,
  li,
  .side {
    display: flex;
    gap: 2px 12px;
    align-items: center;
    justify-content: end;
    white-space: nowrap;
  }

  ul {
    position: relative;
    max-width: 40vw;
  }

  .side {
    gap: 5px;
  }

  .crowded,
  .crowded li {
    flex-wrap: wrap;
    column-gap: clamp(6px, 1vw, 12px);
    font-size: 0.8rem;
  }

  .crowded .side {
    gap: 3px;
  }

  .allied {
    padding: 0 4px;
    border: 1px solid var(--brass);
    border-radius: 10px;
  }

  .out {
    opacity: 0.45;
  }

  .name {
    max-width: 8rem;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  @media (width < 1000px) {
    .name {
      position: absolute;
      width: 1px;
      opacity: 0;
    }
  }

  @media (width < 1200px) {
    .limited:not(.crowded) {
      flex-direction: column;
      align-items: end;
    }
  }

  @media (width >= 700px) {
    ul {
      flex: 1 1 0;
      max-width: none;
    }

    .crowded {
      min-width: 9rem;
    }
  }

  /* Only the names give way, so the list is never narrower than its numbers. */
  @media (width >= 1000px) {
    .side {
      display: grid;
      grid-template-columns: auto minmax(2rem, auto) auto;
    }

    .crowded .name {
      max-width: 4.5rem;
    }
  }
</style>
