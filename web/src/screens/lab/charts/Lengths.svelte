<!-- @component How many battles took each number of turns. -->
<script lang="ts">
  import type { LengthCount } from '../../../api/types';
  import { battles } from './numbers';

  let { lengths, unit }: { lengths: LengthCount[]; unit: string } = $props();

  const [MOST_COLUMNS, MOST_LABELS] = [40, 10];

  const columns = $derived.by(() => {
    const [least, most] = [lengths[0]?.turns ?? 0, lengths.at(-1)?.turns ?? 0];
    const width = Math.ceil((most - least + 1) / MOST_COLUMNS);
    return Array.from({ length: Math.floor((most - least) / width) + 1 }, (_, index) => {
      const from = least + index * width;
      const within = lengths.filter(({ turns }) => turns >= from && turns < from + width);
      const span = width > 1 ? `${from} to ${from + width - 1}` : from;
      const count = within.reduce((sum, length) => sum + length.battles, 0);
      return { from, count, text: `${span} ${unit}: ${battles(count)}` };
    });
  });
  const tallest = $derived(Math.max(...columns.map(({ count }) => count)));
  const every = $derived(Math.ceil(columns.length / MOST_LABELS));
</script>

<ol>
  {#each columns as { from, count, text }, index (from)}
    <li title={text} aria-label={text}>
      {#if count > 0}<span style:height="{(count / tallest) * 100}%"></span>{/if}
      {#if index % every === 0}<small>{from}</small>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 2px;
    justify-content: center;
    height: 110px;
    margin-bottom: 16px;
    border-bottom: 1px solid var(--ink-soft);
  }

  li {
    position: relative;
    display: grid;
    flex: 0 1 48px;
    align-items: end;
  }

  span {
    min-height: 1px;
    border-radius: 3px 3px 0 0;
    background: var(--ink-soft);
  }

  small {
    position: absolute;
    top: 102%;
    left: 50%;
    white-space: nowrap;
    translate: -50%;
  }
</style>
