<!-- @component What distances are told in, on a real table. -->
<script lang="ts">
  import Segments from '../../widgets/Segments.svelte';
  import type { Plan } from './plan.svelte';

  let { plan }: { plan: Plan } = $props();
</script>

<div>
  <Segments
    label="Your ruler"
    choices={[
      { id: 'cm', label: 'Centimetres' },
      { id: 'in', label: 'Inches' },
    ]}
    chosen={plan.ruler}
    onchoose={(id) => (plan.ruler = id === 'cm' ? 'cm' : 'in')}
  />
</div>

<style>
  div {
    margin-block: 6px;
  }
</style>
