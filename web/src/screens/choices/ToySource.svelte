<!-- @component Whether the counts for a real table start from the toy box or from the scenario. -->
<script lang="ts">
  import { toyBoxAt } from '../../route.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import type { Plan } from './plan.svelte';

  let { plan }: { plan: Plan } = $props();
</script>

<div>
  {#if plan.canUseToyBox}
    <Segments
      label="Start the counts from"
      choices={[
        { id: 'toy-box', label: 'The toys that I own' },
        { id: 'scenario', label: 'The scenario’s armies' },
      ]}
      chosen={plan.usesToyBox ? 'toy-box' : 'scenario'}
      onchoose={(id) => plan.startCountsFrom(id === 'toy-box' ? id : 'scenario')}
    />
  {/if}
  <small>
    Count your toys once in <a href={toyBoxAt(plan.card.field.rulebook)}>My toy box</a>.
  </small>
</div>

<style>
  div:has(:global([role='radiogroup'])) {
    margin-top: 8px;
  }

  a {
    color: inherit;
  }
</style>
