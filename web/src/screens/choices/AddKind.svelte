<!-- @component A list of the kinds that an army lacks, to add one from. -->
<script lang="ts">
  import { points } from '../../widgets/points';
  import { grouped, type OfferedKind } from './kinds';

  type Props = {
    label: string;
    kinds: OfferedKind[];
    priceOf?: (kind: string) => number | undefined;
    onadd: (kind: string) => void;
  };
  let { label, kinds, priceOf, onadd }: Props = $props();

  function onchange({ currentTarget: select }: { currentTarget: HTMLSelectElement }) {
    onadd(select.value);
    select.value = '';
  }
</script>

{#if kinds.length > 0}
  <select aria-label={label} {onchange}>
    <option value="">Add another kind…</option>
    {#each grouped(kinds) as group (group.title)}
      <optgroup label={group.title}>
        {#each group.kinds as { kind, label } (kind)}
          {const price = $derived(priceOf?.(kind))}
          <option value={kind}>{label}{price ? `, ${points(price)}` : ''}</option>
        {/each}
      </optgroup>
    {/each}
  </select>
{/if}

<style>
  select {
    margin-bottom: 8px;
  }
</style>
