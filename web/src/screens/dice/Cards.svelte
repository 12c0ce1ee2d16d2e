<!-- @component Rows of playing cards: large and turning over in the tray, and small in the log. -->
<script lang="ts">
  import type { CardRow } from '../../api/types';
  import type { Looks } from '../../table/art/sides';
  import { pace } from '../../table/pace.svelte';

  type Props = { rows: CardRow[]; looks: Looks; turning?: boolean };
  let { rows, looks, turning = false }: Props = $props();

  /** Asks for the plain glyph, where a phone would draw a suit as an emoji. */
  const AS_TEXT = '\uFE0E';
</script>

{#each rows as { side, label, cards }, row (row)}
  <div class={{ turning }} style={looks(side).style} role="group" aria-label="Cards: {label}">
    <small>{label}</small>
    {#each cards as { rank, suit, red }, nth (nth)}
      <span
        class={{ red }}
        style:--turn="{pace.of(300)}ms"
        style:--wait="{pace.of((400 * nth) / cards.length)}ms"
        role="img"
        aria-label="{rank}{suit}, {red ? 'red' : 'black'}"
      >
        <b>{rank}</b>{suit}{AS_TEXT}
      </span>
    {/each}
  </div>
{/each}

<style>
  div {
    --card: 21px;

    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin: 2px 0;
  }

  small {
    flex-basis: 100%;
  }

  span {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--card);
    height: calc(1.4 * var(--card));
    border-radius: calc(var(--card) / 7);
    background: #fff;
    color: #17130e;
    font-size: calc(0.58 * var(--card));
    line-height: 1;
    text-align: center;
    box-shadow: 0 0 0 1px #a39678;
  }

  /* Light on dark, like a die that scores, so that a red card shows without colour. */
  .red {
    background: #c9201a;
    color: #fff;
    box-shadow:
      inset 0 0 0 1.5px #fff,
      0 0 0 1px #c9201a;
  }

  .turning {
    --card: clamp(30px, 2.5vw, 38px);

    gap: 2px 4px;
    justify-content: center;

    small {
      font-weight: 600;
      text-align: center;
    }

    span {
      animation: turn var(--turn) var(--wait) linear;
    }

    /* The back, in the side's colour, until the card is edge on. */
    span::after {
      position: absolute;
      inset: -1px;
      visibility: hidden;
      border: 2px solid #fff;
      border-radius: inherit;
      background: repeating-linear-gradient(45deg, var(--deep) 0 3px, var(--plastic) 0 5px);
      content: '';
      animation: back calc(var(--wait) + var(--turn) / 2);
    }
  }

  @keyframes turn {
    50% {
      scale: 0 1.1;
    }
  }

  @keyframes back {
    from,
    to {
      visibility: visible;
    }
  }
</style>
