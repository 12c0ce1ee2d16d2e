<!-- @component The options of a list of things to change. -->
<script lang="ts">
  import type { Variable } from '../../api/types';

  let { dials }: { dials: Variable[] } = $props();
</script>

{#each new Set(dials.map(({ group }) => group)) as group (group)}
  <optgroup label={group}>
    {#each dials.filter((dial) => dial.group === group) as { id, label } (id)}
      <option value={id}>{label}</option>
    {/each}
  </optgroup>
{/each}
