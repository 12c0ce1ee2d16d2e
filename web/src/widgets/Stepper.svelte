<script lang="ts">
  import { mdiMinus, mdiPlus } from '@mdi/js';
  import Icon from './Icon.svelte';

  let { label, count = $bindable() }: { label: string; count: number } = $props();
</script>

<div role="group" aria-label={label}>
  <button type="button" aria-label="Fewer" disabled={count === 0} onclick={() => count--}>
    <Icon path={mdiMinus} />
  </button>
  <output>{count}</output>
  <button type="button" aria-label="More" onclick={() => count++}><Icon path={mdiPlus} /></button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  button {
    padding: 0;
  }

  output {
    width: 2.4em;
    font-weight: 700;
    text-align: center;
  }
</style>
