<!-- @component Each team's points and progress, on a line each or `abreast` on one. What does not fit is cut short. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import Badge from '../../../table/art/Badge.svelte';
  import { points as inWords } from '../../../widgets/points';
  import { gistOf, standingsOf } from './standings';

  let { battle, abreast = false }: { battle: Battle; abreast?: boolean } = $props();

  const standings = $derived(standingsOf(battle));
  /** Past this many teams, the others have only their points. */
  const isCrowded = $derived(standings.length > (abreast ? 2 : 3));
</script>

<span class={['standings', { abreast }]}>
  {#each standings as standing, place (standing.team[0])}
    {const { team, points } = $derived(standing)}
    {const gist = $derived(isCrowded && place > 0 ? '' : gistOf(standing))}
    {#if gist || points !== undefined}
      <span class={['team', { wordy: gist }]}>
        <Badge look={battle.looks(team[0] ?? 0)} size={abreast ? 12 : 15} />
        <span class="unseen">{battle.namesOf(team)}:</span>
        {#if points !== undefined}<b title={inWords(points)}>{points}</b>{/if}
        {#if gist}<span class="gist">{gist}</span>{/if}
      </span>
    {/if}
  {/each}
</span>

<style>
  .standings,
  .team {
    position: relative;
    display: flex;
    align-items: center;
    min-width: 0;
    white-space: nowrap;
  }

  .standings {
    flex: 1;
    flex-wrap: wrap;
    gap: 2px 8px;
    overflow: hidden;
  }

  .team {
    flex: none;
    gap: 4px;

    > :global(svg) {
      flex: none;
    }
  }

  .wordy {
    flex: 0 1 100%;
  }

  .abreast {
    flex-wrap: nowrap;
  }

  /* Each has an equal share of the line, and gives up what it does not need. */
  .abreast .wordy {
    flex: 1 1 0;
    min-width: 2.5em;
    max-width: max-content;
  }

  .abreast .wordy:first-child {
    flex-grow: 1.5;
    min-width: min(40%, 4em);
  }

  /* The player's own goals may take a second line. */
  .standings:not(.abreast) .team:first-child .gist {
    display: -webkit-box;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  /* A phone on its side has room for only one team's words. */
  @container (width < 300px) {
    .abreast .team:not(:first-child) {
      flex: none;
      min-width: 0;

      .gist,
      &:not(:has(b)) {
        display: none;
      }
    }
  }

  b {
    padding: 0 0.4em;
    border-radius: 1em;
    background: var(--brass);
    color: var(--ink);
  }

  .gist,
  .unseen {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
