<!-- @component A mat of hexes over the whole table, each `across` from side to side. -->
<script lang="ts">
  import type { Length, Size } from '../api/types';
  import { mm } from './svg';

  let { size, across }: { size: Size; across: Length } = $props();

  const id = $props.id();
  const side = $derived(mm(across) / Math.sqrt(3));
</script>

<pattern {id} width={mm(across)} height={3 * side} patternUnits="userSpaceOnUse">
  <path
    d="M0 0V2L1 3L2 2V0M1 3V5M0 6L1 5L2 6"
    transform="scale({mm(across) / 2} {side / 2})"
    fill="none"
    stroke="#14240f"
    stroke-opacity="0.45"
    stroke-width="0.09"
  />
</pattern>
<rect
  class="hexes"
  y={-mm(size.depth)}
  width={mm(size.width)}
  height={mm(size.depth)}
  fill="url(#{id})"
/>
