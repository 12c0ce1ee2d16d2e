<!-- @component Rows of dice that are added up, each roll with its total. -->
<script lang="ts">
  import type { DiceRow } from '../../api/types';
  import type { Looks } from '../../table/art/sides';
  import Die from './Die.svelte';

  let { rows, looks, rolling }: { rows: DiceRow[]; looks: Looks; rolling: boolean } = $props();

  function rollsOf({ dice, per_roll }: DiceRow) {
    return Array.from({ length: Math.ceil(dice.length / per_roll) }, (_, roll) => {
      const own = dice.slice(roll * per_roll, (roll + 1) * per_roll);
      const total = own.reduce((sum, { face }) => sum + face, 0);
      return { dice: own, total, scored: own.some(({ scored }) => scored) };
    });
  }

  /** So many that the tray shrinks them, and the log keeps only their totals. */
  const many = $derived(rows.flatMap(rollsOf).length > 4);
</script>

<div class={['rows', { rolling, many }]}>
  {#each rows as row, index (index)}
    <div class="row" style={looks(row.side).style}>
      <small>{row.label}</small>
      <span class="rolls">
        {#each rollsOf(row) as { dice, total, scored }, roll (roll)}
          {const sum = $derived(`${dice.map(({ face }) => face).join(' + ')} = ${total}`)}
          <span
            class={['roll', { scored }]}
            role="img"
            aria-label={scored ? `${sum}, scores` : sum}
          >
            {#if rolling || !many}
              {#each dice as die, place (place)}<Die {die} {rolling} nth={roll + place} />{/each}
            {/if}
            <b>{total}</b>
          </span>
        {/each}
      </span>
    </div>
  {/each}
</div>

<style>
  div,
  span {
    display: flex;
    gap: 2px;
    align-items: center;
  }

  .rows {
    --die: 17px;

    flex-wrap: wrap;
    gap: 2px 8px;
    margin: 2px 0;
  }

  .row,
  .rolls {
    flex-wrap: wrap;
  }

  small {
    margin-right: 2px;
    font-size: 0.78rem;
  }

  .roll {
    gap: 1px;
    padding: 1px;
    border-radius: 6px;
    background: #0001;
  }

  b {
    min-width: 1.35em;
    font-size: 0.8rem;
    font-weight: 400;
    text-align: center;
  }

  .scored {
    background: var(--ink);
    color: var(--brass);
  }

  .scored b {
    font-weight: 800;
  }

  .rolling {
    --die: 32px;

    gap: 4px 12px;
    justify-content: center;
    color: var(--paper);

    .row {
      gap: 2px 4px;
      justify-content: center;
    }

    small {
      font-weight: 600;
      text-align: center;
    }

    .scored {
      background: var(--brass);
      color: var(--ink);
    }
  }

  .rolling:not(.many) {
    .row {
      flex-direction: column;
    }

    .row:first-child {
      flex-basis: var(--first-roll, 100%);
    }

    b {
      font-size: 1.3rem;
    }
  }

  .rolling.many {
    --die: 18px;

    row-gap: 2px;

    .rolls {
      gap: 3px;
    }

    .roll:not(.scored) {
      background: #0004;
    }

    small {
      min-width: 3rem;
      text-align: right;
    }
  }
</style>
