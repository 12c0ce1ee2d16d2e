<!-- @component A toy soldier from the side, in the colours of the look round him. -->
<script lang="ts">
  import type { Part } from './parts';

  let { parts }: { parts: Part[] } = $props();
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#each parts as { d, paint, width }, index (index)}
    {#if width}
      <path {d} fill="none" stroke="#15130d" stroke-width={width + 2} />
      <path {d} fill="none" style:stroke={paint} stroke-width={width} />
    {:else}
      <path {d} style:fill={paint} stroke="#15130d" />
    {/if}
  {/each}
</g>
