<!-- @component A number in a sentence, which stays on one line with the words round it. -->
<script lang="ts">
  import Stepper from '../../../widgets/Stepper.svelte';

  type Props = {
    label: string;
    count: number;
    least?: number;
    most?: number;
    before?: string;
    after?: string;
    onchange: (count: number) => void;
  };
  let { label, count, least = 1, most = 1_000_000, before, after, onchange }: Props = $props();
</script>

<div>
  {before}
  <Stepper
    {label}
    {least}
    typed
    full={count >= most}
    bind:count={() => count, (to) => onchange(Math.min(to, most))}
  />
  {after}
</div>

<style>
  div {
    display: flex;
    gap: 6px;
    align-items: center;
  }
</style>
