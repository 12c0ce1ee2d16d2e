<!-- @component All that is known of how the battle is won: its goals, who is off the table, and units' orders. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import Briefing from '../../../table/Briefing.svelte';
  import GoalList from './GoalList.svelte';
  import OffTable from './OffTable.svelte';

  /** A roster that is beside it says who is off the table. */
  let { battle, hasRoster = false }: { battle: Battle; hasRoster?: boolean } = $props();

  const { field, scoreboard } = $derived(battle);
  const orders = $derived(
    field.briefing.filter(({ text }) => !scoreboard.goals.some((it) => it.text === text)),
  );
</script>

<p><strong>To win:</strong> {field.goal}</p>
<GoalList {battle} />
{#if !hasRoster}<OffTable {battle} />{/if}
{#if orders.length > 0}
  <h3>Briefing</h3>
  <Briefing lines={orders} looks={battle.looks} />
{/if}
