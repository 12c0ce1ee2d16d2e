<!-- @component Each side's losses and luck so far, in a battle or a replay. -->
<script lang="ts">
  import type { BattleView } from '../../play/battleView.svelte';
  import { luckOf } from '../../play/luck';
  import Badge from '../../table/art/Badge.svelte';

  let { battle }: { battle: BattleView } = $props();
</script>

<table aria-label="Losses and luck">
  <thead>
    <tr><th>Side</th><th>Men lost</th><th>Hits expected</th><th>Hits rolled</th></tr>
  </thead>
  <tbody>
    {#each battle.field.sides as { name, beaten_at }, side (side)}
      {const { lost, all } = $derived(battle.strengthOf(side))}
      {const { expected, rolled } = $derived(luckOf(side, battle.told))}
      <tr>
        <th scope="row">
          <div><Badge look={battle.looks(side)} size={16} /><span>{name}</span></div>
        </th>
        <td>
          {lost} of {all}{#if beaten_at}<small>beaten at {beaten_at}</small>{/if}
        </td>
        <td>{expected.toFixed(1)}</td>
        <td>{rolled}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.15;
    text-align: center;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.68rem;
  }

  th,
  td {
    padding: 4px 2px;
    border-bottom: 1px solid var(--line);
  }

  td {
    white-space: nowrap;
  }

  small {
    display: block;
    font-size: 0.68rem;
  }

  th:first-child {
    width: 40%;
    max-width: 0;
    text-align: left;
  }

  div {
    display: flex;
    gap: 5px;
    align-items: center;

    > :global(svg) {
      flex: none;
    }
  }

  /* A name wraps between its words, and a word that is too long is cut short. */
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
