<!-- @component The figures at each value that was tried, and its battles to watch. -->
<script lang="ts">
  import type { Variable, Trial } from '../../api/types';
  import Examples from './Examples.svelte';
  import { percent } from '../../widgets/percent';
  import { between } from './charts/numbers';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';

  /** `featured` is the value whose battles are offered first. */
  type Props = { job: Job; dial: Variable; trials: Trial[]; featured?: number };
  let { job, dial, trials, featured }: Props = $props();

  let index = $derived(
    Math.max(
      0,
      trials.findIndex(({ value }) => value === featured),
    ),
  );
  const trial = $derived(trials[index]);
</script>

{#if trial}
  <Panel title="Each value" wide>
    <table>
      <thead>
        <tr><th>Value</th><th>Won</th><th>95% interval</th><th>Battles</th><th>Turns</th></tr>
      </thead>
      <tbody>
        {#each trials as { value, share, battles, mean_turns } (value)}
          <tr>
            <th scope="row">{value}</th>
            <td>{share.of > 0 ? percent(share.rate) : 'All drawn'}</td>
            <td>{share.of > 0 ? between(share.ci95) : ''}</td>
            <td>{battles.toLocaleString('en')}</td>
            <td>{mean_turns.toFixed(1)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Panel>
  <Panel title="Watch a battle" wide>
    <label>
      With the number at
      <select bind:value={index}>
        {#each trials as { value }, at (value)}<option value={at}>{value}</option>{/each}
      </select>
    </label>
    <Examples
      {job}
      examples={trial.examples}
      battles={trial.battles}
      which={{ changes: { [dial.id]: trial.value } }}
    />
  </Panel>
{/if}

<style>
  table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  th,
  td {
    padding: 4px;
    border-bottom: 1px solid var(--paper-dark);
  }
</style>
