<!-- @component The name of one of two situations, with the fill of its bars. -->
<script lang="ts">
  import { NAMES } from './question.svelte';

  let { index }: { index: number } = $props();
</script>

<span><i style:background="var(--{index ? 'second' : 'first'})"></i>{NAMES[index]}</span>

<style>
  span {
    white-space: nowrap;
  }

  i {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.35em;
    border-radius: 3px;
  }
</style>
