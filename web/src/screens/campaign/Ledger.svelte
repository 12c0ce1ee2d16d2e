<!-- @component Every point that each side has gained or spent. -->
<script lang="ts">
  import { signed } from '../../widgets/points';
  import type { Campaign } from './campaign.svelte';

  let { campaign }: { campaign: Campaign } = $props();

  const { sides, ledger } = $derived(campaign.view);
</script>

<section class="card" aria-labelledby="ledger">
  <h2 id="ledger">The ledger</h2>
  <div class="pair">
    {#each sides as { name }, side (side)}
      <table>
        <thead><tr><th>{name}</th><th>Points</th><th>Saved</th></tr></thead>
        <tbody>
          {#each ledger.filter((entry) => entry.side === side) as entry, line (line)}
            <tr><td>{entry.text}</td><td>{signed(entry.points)}</td><td>{entry.balance}</td></tr>
          {/each}
        </tbody>
      </table>
    {/each}
  </div>
</section>

<style>
  h2 {
    margin-bottom: 6px;
  }

  .pair {
    --gutter: 32px;
  }

  table {
    border-collapse: collapse;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 5px 0 5px 12px;
    border-bottom: 1px solid var(--line);
    text-align: right;
  }

  tr > :first-child {
    width: 100%;
    padding-left: 0;
    text-align: left;
    overflow-wrap: anywhere;
  }
</style>
