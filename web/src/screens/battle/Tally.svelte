<!-- @component Each side's losses and luck so far. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import { luckOf } from '../../play/luck';
  import Emblem from '../../table/art/Emblem.svelte';

  let { battle }: { battle: Battle } = $props();
</script>

<table>
  <thead>
    <tr><th>Side</th><th>Men lost</th><th>Hits expected</th><th>Hits rolled</th></tr>
  </thead>
  <tbody>
    {#each battle.field.sides as { name, beaten_at }, side (side)}
      {const { lost, all } = $derived(battle.strengthOf(side))}
      {const { expected, rolled } = $derived(luckOf(side, battle.playback.told))}
      <tr>
        <th scope="row"><span><Emblem look={battle.looks(side)} />{name}</span></th>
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
  span {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  table {
    border-collapse: collapse;
    font-size: 0.9rem;
    text-align: center;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.72rem;
  }

  th,
  td {
    padding: 6px 4px;
    border-bottom: 1px solid var(--line);
  }

  td {
    white-space: nowrap;
  }

  small {
    display: block;
    white-space: normal;
  }

  th:first-child {
    width: 46%;
    overflow-wrap: anywhere;
    text-align: left;
  }
</style>
