<script lang="ts">
  type Props = { label: string; checked: boolean; onchange: (checked: boolean) => void };
  let { label, checked, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" bind:checked={() => checked, onchange} />
  {label}
</label>

<style>
  label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--touch);
  }
</style>
