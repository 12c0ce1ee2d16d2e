<!-- @component Each team's points on one line, or as many as fit. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import Badge from '../../../table/art/Badge.svelte';
  import { points as inWords } from '../../../widgets/points';
  import type { Standing } from './standings';

  let { battle, standings }: { battle: Battle; standings: Standing[] } = $props();
</script>

<span class="points">
  {#each standings as { team, points } (team[0])}
    {#if points !== undefined}
      <span class="team">
        <Badge look={battle.looks(team[0] ?? 0)} size={12} />
        <span class="unseen">{battle.namesOf(team)}:</span>
        <b title={inWords(points)}>{points}</b>
      </span>
    {/if}
  {/each}
</span>

<style>
  .points {
    display: flex;
    flex-wrap: wrap;
    column-gap: 5px;
    max-width: 45%;
    height: 1.2em;
    overflow: hidden;
  }

  .team {
    position: relative;
    display: flex;
    gap: 2px;
    align-items: center;
  }

  b {
    color: var(--brass);
  }
</style>
