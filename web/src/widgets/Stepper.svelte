<script lang="ts">
  import { mdiMinus, mdiPlus } from '@mdi/js';
  import Icon from './Icon.svelte';

  type Props = { label: string; count: number; least?: number; full?: boolean };
  let { label, count = $bindable(), least = 0, full = false }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <button type="button" aria-label="Fewer" disabled={count <= least} onclick={() => count--}>
    <Icon path={mdiMinus} />
  </button>
  <output>{count}</output>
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

  output {
    width: 2.4em;
    font-weight: 700;
    text-align: center;
  }
</style>
