<!-- @component A toy's stats in plain words, each with the way to change it. -->
<script lang="ts">
  import { mdiMinus, mdiPlus } from '@mdi/js';
  import type { RuleValue, StatLine } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';

  type Props = {
    lines: StatLine[];
    /** What has been chosen, which the lines may not have caught up with. */
    chosen: (key: string) => RuleValue | undefined;
    onchange: (key: string, value: RuleValue) => void;
  };
  let { lines, chosen, onchange }: Props = $props();
</script>

{#each lines as { key, question, kind, step, value, text, help } (key)}
  {const now = $derived(chosen(key) ?? value)}
  {#if kind.type === 'number'}
    {const stepBy = (by: number) => {
      const next = Number((Number(now) + by).toFixed(2));
      onchange(key, Math.min(Math.max(next, kind.least), kind.most));
    }}
    <div role="group" aria-label={question}>
      <p><b>{question}</b><output>{text}</output></p>
      <button aria-label="Less" disabled={Number(now) <= kind.least} onclick={() => stepBy(-step)}>
        <Icon path={mdiMinus} />
      </button>
      <button aria-label="More" disabled={Number(now) >= kind.most} onclick={() => stepBy(step)}>
        <Icon path={mdiPlus} />
      </button>
      <small>{help}</small>
    </div>
  {:else}
    <label>
      <input type="checkbox" bind:checked={() => now === true, (on) => onchange(key, on)} />
      <span><b>{question}</b><small>{help}</small></span>
    </label>
  {/if}
{/each}

<style>
  div,
  label {
    display: grid;
    padding: 8px 0;
    border-top: 1px solid var(--paper-dark);
  }

  /* The buttons keep to the top, so they stay under a finger when the words take another line. */
  div {
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: 2px 6px;
    align-items: start;
  }

  label {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    align-items: center;
  }

  b {
    display: block;
  }

  output {
    color: var(--go);
    font-weight: 700;
  }

  button {
    padding: 0;
  }

  small {
    display: block;
    grid-column: 1 / -1;
    line-height: 1.2;
  }
</style>
