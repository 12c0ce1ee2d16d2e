<!-- @component What a toy hits and what hits it, against each other toy. -->
<script lang="ts">
  import type { Duel, Matchup } from '../../api/types';
  import Portrait from '../../table/Portrait.svelte';
  import { percentOf } from './chance';
  import { PLASTIC } from './shelves';

  let { matchups }: { matchups: Matchup[] } = $props();
</script>

{#snippet cell(duel: Duel, colour: string)}
  <td>
    <b>{percentOf(duel)}</b>
    {#if duel.chance !== null}
      <div class="bar">
        <div style:width="{100 * duel.chance}%" style:background={colour}></div>
      </div>
    {/if}
    <small>{duel.text}</small>
  </td>
{/snippet}

<table>
  <caption><small>The chance that one attack takes a life.</small></caption>
  <thead>
    <tr><th scope="col">Against</th><th scope="col">It hits</th><th scope="col">It is hit</th></tr>
  </thead>
  <tbody>
    {#each matchups as { kind, label, picture, attack, defence } (kind)}
      <tr>
        <th scope="row">
          <Portrait look={PLASTIC} kind={picture} size={40} />
          <div>{label}</div>
        </th>
        {@render cell(attack, 'var(--go)')}
        {@render cell(defence, 'var(--bad)')}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  caption,
  th {
    text-align: left;
  }

  th,
  td {
    padding: 6px 8px 6px 0;
    border-bottom: 1px solid var(--paper-dark);
    vertical-align: top;
  }

  thead th:first-child {
    width: 6.4rem;
  }

  tbody th {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.15;
  }

  td small {
    display: block;
    font-size: 0.78rem;
    line-height: 1.15;
  }

  .bar {
    margin-bottom: 3px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--paper-dark);

    div {
      height: 6px;
    }
  }
</style>
