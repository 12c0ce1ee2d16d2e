<!-- @component The answers in full: their charts, their sums, and every outcome's fraction. -->
<script lang="ts">
  import { mdiDownload } from '@mdi/js';
  import { refusalOf } from '../../api/client';
  import { odds } from '../../api/odds';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import Columns from './Columns.svelte';
  import type { AskedSituation, OddsQuestion } from './question.svelte';
  import Swatch from './Swatch.svelte';

  let { oddsQuestion }: { oddsQuestion: OddsQuestion } = $props();

  const { game, form, cases } = $derived(oddsQuestion);
  const charts = $derived(cases.find(({ view }) => view)?.view?.charts ?? []);

  async function save(asked: AskedSituation) {
    try {
      download(`${game.id}-${form.id}.csv`, await odds.sheet(game.id, form.id, asked.situation));
    } catch (error) {
      asked.problem = refusalOf(error).text;
    }
  }
</script>

{#if charts.length > 0}
  <section class="card" aria-label="The answer">
    {#each charts as { title }, index (title)}
      <Columns {title} charts={cases.map(({ view }) => view?.charts[index])} />
    {/each}
    {#each cases as asked, index (asked)}
      {#if asked.view}
        {const { working, outcomes } = $derived(asked.view)}
        <div>
          <h3>
            {#if cases.length > 1}<Swatch {index} />: the sum{:else}The sum{/if}
          </h3>
          {#each working as line, index (index)}<p>{line}</p>{/each}
          <details>
            <summary>Every outcome, exactly</summary>
            <table>
              <tbody>
                {#each outcomes as { label, percent, exact } (label)}
                  <tr><th scope="row">{label}</th><td>{percent}</td><td>{exact ?? '…'}</td></tr>
                {/each}
              </tbody>
            </table>
            {#if outcomes.some(({ exact }) => !exact)}
              <p><small>… is a fraction too long to show. The file has them all.</small></p>
            {/if}
            <button onclick={() => save(asked)}><Icon path={mdiDownload} /> Save as CSV</button>
          </details>
        </div>
      {/if}
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: 16px;
    padding: 14px 14px 4px;
  }

  div {
    padding-top: 12px;
    border-top: 1px solid var(--paper-dark);
  }

  div + div {
    margin-top: -14px;
  }

  h3 {
    margin-bottom: 4px;
    font-size: 1rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  tr:nth-child(odd) {
    background: var(--paper-dark);
  }

  th,
  td {
    padding: 3px 8px;
    text-align: right;
    white-space: nowrap;
  }

  th {
    font-weight: 600;
    text-align: left;
  }

  td:last-child {
    overflow-wrap: anywhere;
    white-space: normal;
  }

  button {
    margin: 10px 0;
  }
</style>
