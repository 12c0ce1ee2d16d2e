<script lang="ts">
  import { mdiMinus, mdiPlus } from '@mdi/js';
  import Icon from './Icon.svelte';

  /** A count that may be large can be `typed` too. */
  type Props = { label: string; count: number; least?: number; full?: boolean; typed?: boolean };
  let { label, count = $bindable(), least = 0, full = false, typed = false }: Props = $props();

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (input.value !== '') count = Math.max(least, Math.round(input.valueAsNumber));
    input.value = String(count);
  }
</script>

<div role="group" aria-label={label}>
  <button type="button" aria-label="Fewer" disabled={count <= least} onclick={() => count--}>
    <Icon path={mdiMinus} />
  </button>
  {#if typed}
    <input
      type="number"
      inputmode="numeric"
      aria-label="How many"
      value={count}
      onfocus={(event) => event.currentTarget.select()}
      {onchange}
    />
  {:else}
    <output>{count}</output>
  {/if}
  <button type="button" aria-label="More" disabled={full} onclick={() => count++}>
    <Icon path={mdiPlus} />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  button {
    padding: 0;
  }

  input {
    width: var(--touch);
    padding: 0;
    border-color: transparent;
    background: none;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  output {
    width: 2.4em;
    font-weight: 700;
    text-align: center;
  }
</style>
