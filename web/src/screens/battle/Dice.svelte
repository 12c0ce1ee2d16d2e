<script lang="ts">
  import type { DiceRow } from '../../api/types';
  import { pace } from '../../play/pace.svelte';
  import type { Looks } from '../../table/art/sides';

  type Props = { rows: DiceRow[]; looks: Looks; rolling?: boolean };
  let { rows, looks, rolling = false }: Props = $props();

  const [ONE, TWO, FOUR] = ['M0 0h0', 'M-5 5h0M5-5h0', 'M-5 5h0M5-5h0M-5-5h0M5 5h0'];
  const PIPS = ['', ONE, TWO, ONE + TWO, FOUR, ONE + FOUR, `${FOUR}M-5 0h0M5 0h0`];
</script>

{#each rows as { side, label, dice }, row (row)}
  <div class={{ rolling }} style={looks(side).style} style:--tumble="{pace.of(600)}ms">
    <small>{label}</small>
    <span>
      {#each dice as { face, scored }, index (index)}
        <svg
          class={{ scored }}
          style:--spin="{(index % 2 ? -1 : 1) * (300 + 50 * (index % 5))}deg"
          viewBox="-11 -11 22 22"
          role="img"
          aria-label={scored ? `${face}, scores` : `${face}`}
        >
          <rect x="-10" y="-10" width="20" height="20" rx="4.5" />
          <path d={PIPS[face]} />
        </svg>
      {/each}
    </span>
  </div>
{/each}

<style>
  div,
  span {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
  }

  div {
    margin: 2px 0;
  }

  small {
    margin-right: 6px;
  }

  svg {
    width: 22px;
  }

  rect {
    fill: #fff;
    stroke: #a39678;
  }

  path {
    stroke: #7a6e57;
    stroke-width: 3.8;
    stroke-linecap: round;
  }

  /* Dark against light, so that a scoring die shows without colour. */
  .scored rect {
    fill: var(--deep);
    stroke: var(--plastic);
  }

  .scored path {
    stroke: #fff;
  }

  .rolling {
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

    svg {
      width: clamp(32px, 3vw, 42px);
      animation: tumble var(--tumble) ease-out;
    }
  }

  @keyframes tumble {
    from {
      translate: -50px -70px;
      rotate: var(--spin);
      opacity: 0;
    }

    55% {
      translate: -8px 0;
      opacity: 1;
    }

    75% {
      translate: -3px -8px;
    }
  }
</style>
