<!-- @component A labelled number. What is typed takes effect on Enter or on leaving it, within its limits. -->
<script lang="ts">
  import { clamp } from '../../table/geometry';

  type Props = {
    label: string;
    unit?: string;
    value: number;
    least?: number;
    most?: number;
    onchange: (value: number) => void;
  };
  let { label, unit, value, least = 0, most = 3000, onchange }: Props = $props();

  function take({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    if (Number.isFinite(input.valueAsNumber)) onchange(clamp(input.valueAsNumber, least, most));
    input.valueAsNumber = value;
  }
</script>

<label class="field">
  <span>
    {label}
    {#if unit}<small>({unit})</small>{/if}
  </span>
  <input type="number" inputmode="decimal" step="any" {value} onchange={take} />
</label>
