<!-- @component Each team's points and progress, on a line each. What does not fit is cut short. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import Badge from '../../../table/art/Badge.svelte';
  import { shorten } from '../../../table/shorten';
  import { points as inWords } from '../../../widgets/points';
  import Progress from './Progress.svelte';
  import { linesOf, standingsOf } from './standings';

  let { battle }: { battle: Battle } = $props();

  /** In letters. */
  const TWO_LINES = 64;
  const standings = $derived(standingsOf(battle));
  /** Past this many teams, the others have only their points. */
  const isCrowded = $derived(standings.length > 3);
</script>

<span class="standings">
  {#each standings as standing, place (standing.team[0])}
    {const { team, points } = $derived(standing)}
    {const [gist, ...others] = $derived(isCrowded && place > 0 ? [] : linesOf(standing))}
    {const after = $derived(others.map((line) => ` · ${line}`).join(''))}
    {#if gist || points !== undefined}
      <span class={['team', { wordy: gist }]}>
        <Badge look={battle.looks(team[0] ?? 0)} size={15} />
        <span class="unseen">{battle.namesOf(team)}:</span>
        {#if points !== undefined}<b title={inWords(points)}>{points}</b>{/if}
        {#if gist && place === 0}
          <span class="gist">{shorten(gist, TWO_LINES)}{after}</span>
        {:else if gist}
          <Progress text={gist} {after} />
        {/if}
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
    overflow-x: clip;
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

  /* The player's own goals may take a second line. */
  .gist {
    display: -webkit-box;
    /* Room for the accent on a capital. */
    margin-top: -0.15em;
    padding-top: 0.15em;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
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
