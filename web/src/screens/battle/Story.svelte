<!-- @component How the battle is won, and what has happened so far. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Log from './Log.svelte';

  let { battle }: { battle: Battle } = $props();

  const alliances = $derived(battle.teams.filter((team) => team.length > 1));
</script>

<p>
  <span>
    <strong>To win:</strong>
    {battle.field.goal}
    {#each alliances as team (team[0])}<br />{battle.namesOf(team)} are allies.{/each}
  </span>
  <RuleLink rule={battle.field.goal_rule} />
</p>
<Log events={battle.playback.told} looks={battle.looks} />

<style>
  p {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 8px 12px;
    background: var(--paper-dark);
    font-size: 0.9rem;
  }
</style>
