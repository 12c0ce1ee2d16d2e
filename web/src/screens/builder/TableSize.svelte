<!-- @component A table's width and depth, and what they are measured in. -->
<script lang="ts">
  import type { Measure, TableEntry } from '../../api/types';
  import { ONE } from '../../table/geometry';
  import Amount from './Amount.svelte';
  import { Scale } from './blueprint';

  type Props = {
    table: TableEntry;
    onresize: (width: number, depth: number) => void;
    onmeasure: (measure: Measure) => void;
  };
  let { table, onresize, onmeasure }: Props = $props();

  const { measure } = $derived(new Scale(table.unit));
  const limits = $derived({ least: 1, most: Math.floor(30e6 / ONE[measure]) });
</script>

<div class="row">
  <Amount
    label="Table width"
    {...limits}
    value={table.width}
    onchange={(it) => onresize(it, table.depth)}
  />
  <Amount
    label="Table depth"
    {...limits}
    value={table.depth}
    onchange={(it) => onresize(table.width, it)}
  />
  <label class="field">
    Measure
    <select bind:value={() => measure, onmeasure}>
      <option value="cm">cm</option>
      <option value="in">in</option>
    </select>
  </label>
</div>
