<!-- @component What the asker most wants to know, for each situation. -->
<script lang="ts">
  import type { AskedSituation } from './question.svelte';
  import Swatch from './Swatch.svelte';

  let { cases }: { cases: AskedSituation[] } = $props();

  const isPair = $derived(cases.length > 1);
</script>

<div class="card" role="status">
  {#each cases as { view, problem, isBusy }, index (index)}
    <div class={['case', { busy: isBusy, alone: !isPair }]}>
      {#if isPair}<b><Swatch {index} /></b>{/if}
      {#if problem}<p class="problem">{problem}</p>{/if}
      {#each view?.headlines ?? [] as { label, percent, often } (label)}
        <p class="headline">
          <strong>{percent}</strong>
          <span>{label} <small>{often}</small></span>
        </p>
      {/each}
      {#each view?.headlines.length === 1 ? view.charts : [] as { title, average } (title)}
        <p class="headline">
          <strong>{average?.toFixed(1)}</strong>
          <span>{title} on average</span>
        </p>
      {/each}
    </div>
  {/each}
</div>

<style>
  .card {
    display: flex;
    gap: 14px;
    padding: 8px 12px;
    border: 3px solid var(--brass);
  }

  .case {
    display: grid;
    flex: 1;
    gap: 2px 14px;
    align-content: start;
    min-width: 0;
  }

  /* Only an answer that is slow to come is seen to fade. */
  .busy {
    opacity: 0.4;
    transition: opacity 0.2s 0.2s;
  }

  .headline {
    display: flex;
    gap: 8px;
    align-items: center;
    font-weight: 600;
    line-height: 1.15;
  }

  strong {
    font: 700 clamp(1.5rem, 3vw, 2.2rem) var(--display);
  }

  small {
    display: block;
  }

  .problem {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  @media (width < 900px) {
    .case:not(.alone) {
      font-size: 0.8rem;

      strong {
        font-size: 1.25rem;
      }

      small {
        display: none;
      }
    }
  }

  @media (width >= 600px) {
    .alone {
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
    }
  }
</style>
