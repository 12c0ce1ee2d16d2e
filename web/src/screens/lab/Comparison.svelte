<!-- @component What a change did, measure by measure. -->
<script lang="ts">
  import type { Comparison, Difference } from '../../api/types';
  import Segments from '../../widgets/Segments.svelte';
  import Shift from './charts/Shift.svelte';
  import Examples from './Examples.svelte';
  import { percent } from '../../widgets/percent';
  import { battles, signed } from './charts/numbers';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';
  import Verdict from './Verdict.svelte';

  let { job, comparison }: { job: Job; comparison: Comparison } = $props();

  const TABLES = [
    { id: 'before', label: 'Before the change' },
    { id: 'after', label: 'After it' },
  ];

  const { verdict, stopped, warnings, differences, examples } = $derived(comparison);
  let table = $state('after');
  const which = $derived.by(() => {
    const { game, inquiry } = job.asked;
    if (table === 'before' || inquiry.type !== 'compare') return {};
    return { game: inquiry.other ?? game, changes: inquiry.changes };
  });

  const level = ({ is_share }: Difference, value: number) =>
    is_share ? percent(value, 1) : value.toFixed(1);
  const change = ({ is_share }: Difference, value: number) =>
    is_share ? signed(value * 100, 1) : signed(value, 2);
</script>

<Panel wide>
  <Verdict {verdict} {stopped} {warnings} />
  {#if comparison.battles > 0}
    <ul>
      {#each differences as it (it.measure)}
        <li>
          <span>
            <strong>{it.label}</strong><br />
            {level(it, it.before)} → {level(it, it.after)}
          </span>
          <Shift difference={it} />
          <span class="change">
            {#if it.detectable}
              <strong>{change(it, it.difference)}{it.is_share ? ' points' : ''}</strong>
            {:else}
              No detectable difference
            {/if}
            <br />
            <small>
              {it.ci95?.map((end) => change(it, end)).join(' to ') ?? 'Too few battles'}
            </small>
          </span>
        </li>
      {/each}
    </ul>
    <small>
      {battles(comparison.battles)} of each. A difference is detectable when its 95% interval is well
      clear of the upright line, which is no change.
    </small>
  {/if}
</Panel>
{#if comparison.battles > 0}
  <Panel title="Watch a battle" wide>
    <Segments label="Table" choices={TABLES} chosen={table} onchoose={(id) => (table = id)} />
    <Examples
      {job}
      examples={examples[table === 'before' ? 0 : 1]}
      battles={comparison.battles}
      {which}
    />
  </Panel>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr) minmax(0, 1fr);
    gap: 0 12px;
    align-items: center;
    padding: 8px 0;
    border-top: 1px solid var(--paper-dark);
  }

  .change {
    text-align: right;
  }

  @media (width < 600px) {
    li {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    li > :global(svg) {
      grid-area: 2 / 1 / 3 / -1;
    }
  }
</style>
