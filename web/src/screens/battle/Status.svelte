<!-- @component The one line that always says whose turn it is and what to do. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import { statusOf } from '../../play/status';
  import Emblem from '../../table/art/Emblem.svelte';

  let { battle }: { battle: Battle } = $props();

  const { side, text } = $derived(statusOf(battle));
</script>

<p role="status" class={{ asking: battle.draft }}>
  {#if typeof side === 'number'}<Emblem look={battle.looks(side)} size={30} />{/if}
  <span class={{ long: text.length > 76 }}>{text}</span>
</p>

<style>
  p {
    z-index: 1;
    display: flex;
    grid-area: status;
    gap: 10px;
    align-items: center;
    align-self: start;
    min-height: 46px;
    margin: 6px 6px 0;
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--walnut-light);
    font-size: clamp(0.9rem, 1.4vw, 1.15rem);
    font-weight: 600;
    line-height: 1.15;
  }

  .asking {
    background: var(--paper);
    color: var(--ink);
  }

  /* A platoon's moves make a long line, which is all in the log. */
  .long {
    display: -webkit-box;
    /* Room for the accent on a capital. */
    margin-top: -0.15em;
    padding-top: 0.15em;
    overflow: hidden;
    font-size: 0.88em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  @media (orientation: landscape) {
    p {
      min-height: 42px;
      margin: 10px 12px 0;
    }
  }
</style>
