<!-- @component A whole number beside its name. -->
<script lang="ts">
  import Stepper from '../../widgets/Stepper.svelte';

  type Props = { label: string; count: number; least: number; most: number; strong?: boolean };
  let { label, count = $bindable(), least, most, strong = false }: Props = $props();
</script>

<div>
  <span class={{ strong }}>{label}</span>
  <Stepper
    {label}
    {least}
    typed
    full={count >= most}
    bind:count={() => count, (to) => (count = Math.min(to, most))}
  />
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  span {
    flex: 1;
    padding-right: 6px;
  }

  .strong {
    font-weight: 700;
  }
</style>
