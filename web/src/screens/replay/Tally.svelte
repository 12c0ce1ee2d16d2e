<!-- @component Each side's men, and its hits against those expected, up to the moment on show. -->
<script lang="ts">
  import { luckOf } from '../../play/luck';
  import Badge from '../../table/art/Badge.svelte';
  import type { ReplayPlayer } from './player.svelte';

  let { player }: { player: ReplayPlayer } = $props();
</script>

<table aria-label="So far">
  <thead>
    <tr><th>So far</th><th>Men left</th><th>Hits expected</th><th>Hits rolled</th></tr>
  </thead>
  <tbody>
    {#each player.field.sides as { name }, side (side)}
      {const { left, all } = $derived(player.strengthOf(side))}
      {const { expected, rolled } = $derived(luckOf(side, player.told))}
      <tr>
        <th scope="row">
          <div><Badge look={player.looks(side)} size={18} /><span>{name}</span></div>
        </th>
        <td>{left} of {all}</td>
        <td>{expected.toFixed(1)}</td>
        <td>{rolled}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    padding: 6px 8px;
    border-bottom: 1px solid var(--line);
    background: var(--paper-dark);
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.72rem;
  }

  th:first-child {
    width: 40%;
    max-width: 0;
    text-align: left;
  }

  td {
    white-space: nowrap;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  div {
    display: flex;
    gap: 6px;
    align-items: center;
  }
</style>
