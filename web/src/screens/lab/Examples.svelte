<!-- @component Opens a battle of each sort, or any by its number. -->
<script lang="ts">
  import { mdiPlay } from '@mdi/js';
  import type { Example } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import type { Job, WhichBattle } from './job.svelte';

  type Props = { job: Job; examples: Example[]; battles: number; which?: WhichBattle };
  let { job, examples, battles, which = {} }: Props = $props();

  let number = $state(1);

  function watch(event: SubmitEvent) {
    event.preventDefault();
    job.watch({ ...which, number });
  }
</script>

<div class="buttons">
  {#each examples as { label, seed } (label)}
    <button onclick={() => job.watch({ ...which, seed })}><Icon path={mdiPlay} /> {label}</button>
  {/each}
</div>
<form onsubmit={watch}>
  <label>
    Or battle number
    <input type="number" min="1" max={battles} required bind:value={number} />
  </label>
  <button>Watch</button>
</form>

<style>
  form,
  label {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  input {
    width: 6.5rem;
  }
</style>
