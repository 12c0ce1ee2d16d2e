<!-- @component Words laid over the table for a moment: a notice, and the ruler's reading. -->
<script lang="ts">
  import { mdiClose } from '@mdi/js';
  import type { Ruler } from '../../gestures/ruler.svelte';
  import type { Battle } from '../../play/battle.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Awaited from './Awaited.svelte';

  let { battle, ruler, roping }: { battle: Battle; ruler: Ruler | null; roping: boolean } =
    $props();
</script>

<div class={['notices', { roping }]}>
  {#if ruler}
    <output class="card" aria-label="Ruler">
      {ruler.reading ?? 'Drag, or tap two places, to measure.'}
    </output>
  {:else if roping}
    <output class="card" aria-label="Lasso">Draw round your men, or tap two corners.</output>
  {/if}
  <Awaited {battle} />
  {#if battle.notice}
    <p class="card" role="alert">
      {battle.notice.text}
      <RuleLink rule={battle.notice.rule} />
      <button class="quiet" aria-label="Dismiss" onclick={() => (battle.notice = null)}>
        <Icon path={mdiClose} />
      </button>
    </p>
  {/if}
</div>

<style>
  .notices {
    position: absolute;
    inset: auto 54px 8px 8px;
    display: grid;
    gap: 6px;
    justify-items: center;
    pointer-events: none;
  }

  /* The men to be picked are mostly at the near edge. */
  .roping {
    inset-block: 54px auto;
  }

  .card {
    padding: 8px 14px;
    font-weight: 600;
  }

  p.card {
    display: flex;
    gap: 6px;
    align-items: center;
    max-width: 34rem;
    padding: 4px 2px 4px 14px;
    font-size: 0.9rem;
    pointer-events: auto;
  }
</style>
