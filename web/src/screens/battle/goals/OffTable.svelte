<!-- @component The units that are in reserve, hidden or away, or that will come back. -->
<script lang="ts">
  import type { Battle } from '../../../play/battle.svelte';
  import Badge from '../../../table/art/Badge.svelte';

  let { battle }: { battle: Battle } = $props();

  const wordsFor = (unit: number) => Object.values(battle.whereaboutsOf(unit)).filter(Boolean);
  const units = $derived(
    battle.field.units
      .map((unit, id) => ({ ...unit, id, words: unit.name ? wordsFor(id) : [] }))
      .filter(({ words }) => words.length > 0),
  );
</script>

{#if units.length > 0}
  <h3>Reserves and hidden units</h3>
  <ul aria-label="Reserves and hidden units">
    {#each units as { id, side, name, words } (id)}
      <li>
        <Badge look={battle.looks(side)} size={16} />
        <span><strong>{name}:</strong> {words.join(', ')}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px;
    align-items: center;
    padding: 2px 0;
    font-size: 0.925rem;
    overflow-wrap: anywhere;
  }
</style>
