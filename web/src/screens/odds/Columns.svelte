<!-- @component A distribution as columns. Two situations share one scale, and stand in pairs. -->
<script lang="ts">
  import type { OddsChart } from '../../api/types';
  import { NAMES } from './question.svelte';
  import Swatch from './Swatch.svelte';

  /** A situation that has no answer has no chart. */
  let { title, charts }: { title: string; charts: (OddsChart | undefined)[] } = $props();

  /** A column lower than this share of the tallest cannot be seen. */
  const FAINT = 0.004;
  /** In pixels: the room that a percentage needs, and a count. */
  const [FIGURE, COUNT] = [31, 24];

  let width = $state(300);
  const all = $derived(charts.map((chart) => chart?.bars ?? []));
  const tallest = $derived(Math.max(...all.flat().map(({ p }) => p)));
  /** Where the columns are too narrow for figures, this one's gives the scale. */
  const peak = $derived(all.flat().find(({ p }) => p === tallest));
  const groups = $derived.by(() => {
    const longest = all.reduce((a, b) => (b.length > a.length ? b : a));
    const groups = longest.map(({ label }, at) => ({ label, bars: all.map((bars) => bars[at]) }));
    if (groups.length <= 9) return groups;
    const isSeen = groups.map(({ bars }) => bars.some((bar) => bar && bar.p > tallest * FAINT));
    return groups.slice(isSeen.indexOf(true), isSeen.lastIndexOf(true) + 1);
  });
  const room = $derived(width / groups.length);
  const labelled = $derived(Math.ceil(COUNT / room));
  const isPair = $derived(charts.length > 1);
</script>

<figure bind:clientWidth={width}>
  <figcaption class={{ pair: isPair }}>
    <h2>{title}</h2>
    {#each charts as chart, index (index)}
      {#if chart}
        <span>
          {#if isPair}<Swatch {index} />{/if}
          {#if chart.average !== null}<b>{chart.average.toFixed(2)}</b> on average{/if}
        </span>
      {/if}
    {/each}
  </figcaption>
  <ol aria-label={title}>
    {#each groups as { label, bars }, at (label)}
      <li>
        <div>
          {#each bars as bar, index (index)}
            {const share = $derived((bar?.p ?? 0) / tallest)}
            <span
              role="img"
              aria-label="{isPair ? `${NAMES[index]}, ` : ''}{label}: {bar?.percent ?? '0%'}"
              style:height="{share * 100}%"
              style:background="var(--{index ? 'second' : 'first'})"
              style:min-height={share ? '2px' : 0}
            >
              {#if share && (bar === peak || room / bars.length >= FIGURE)}<small>
                  {bar?.percent}
                </small>{/if}
            </span>
          {/each}
        </div>
        <b aria-hidden="true">{at % labelled ? '' : label}</b>
      </li>
    {/each}
  </ol>
</figure>

<style>
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 14px;
    align-items: baseline;
    font-size: 0.9rem;
  }

  h2 {
    flex-grow: 1;
    font-size: 1.1rem;
  }

  .pair h2 {
    flex-basis: 100%;
  }

  ol {
    display: flex;
    margin-top: 26px;
  }

  li {
    display: grid;
    flex: 1;
    grid-template: 9.5rem 1.4rem / 100%;
    min-width: 0;
  }

  div {
    display: flex;
    gap: 1px;
    align-items: end;
    justify-content: center;
    padding: 0 7%;
    border-bottom: 2px solid var(--ink);
  }

  div span {
    position: relative;
    flex: 1;
    max-width: 4.5rem;
    border-radius: 4px 4px 0 0;
  }

  small {
    position: absolute;
    bottom: 100%;
    left: 50%;
    z-index: 1;
    color: var(--ink);
    font-size: 0.75rem;
    translate: -50%;
    white-space: nowrap;
  }

  li b {
    place-self: end center;
    font-size: 0.85rem;
    white-space: nowrap;
  }

  @media (prefers-reduced-motion: no-preference) {
    div span {
      transition: height 0.2s;
    }
  }
</style>
