<script lang="ts">
  import type { DiceRow } from '../../api/types';
  import type { Looks } from '../../table/art/sides';
  import Die from './Die.svelte';
  import Totals from './Totals.svelte';

  type Props = { rows: DiceRow[]; looks: Looks; rolling?: boolean };
  let { rows, looks, rolling = false }: Props = $props();
</script>

{#if rows.some(({ per_roll }) => per_roll > 1)}
  <Totals {rows} {looks} {rolling} />
{:else}
  {#each rows as { side, label, dice }, row (row)}
    <div class={{ rolling }} style={looks(side).style}>
      <small>{label}</small>
      <span>
        {#each dice as die, nth (nth)}<Die {die} {rolling} {nth} />{/each}
      </span>
    </div>
  {/each}
{/if}

<style>
  div,
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
  }

  div {
    --die: 22px;

    margin: 2px 0;
  }

  small {
    margin-right: 6px;
  }

  .rolling {
    --die: clamp(32px, 3vw, 42px);

    gap: 4px;
    justify-content: center;

    span {
      gap: 4px;
      justify-content: center;
    }

    small {
      flex-basis: 100%;
      margin: 0;
      font-weight: 600;
      text-align: center;
    }
  }
</style>
