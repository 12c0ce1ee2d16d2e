<!-- @component A job's progress while it runs, and any trouble with it. -->
<script lang="ts">
  import type { FollowedJob } from './followed.svelte';

  let { job }: { job: FollowedJob } = $props();

  const { doing, played, planned } = $derived(job.view ?? { doing: '', played: 0, planned: 0 });
</script>

{#if job.running}
  <div>
    <label>
      {planned
        ? `${doing}: ${played.toLocaleString('en')} of ${planned.toLocaleString('en')} battles`
        : 'Setting up'}
      <progress value={played} max={planned || 1}></progress>
    </label>
    <button type="button" onclick={() => job.stop()}>Stop</button>
  </div>
{/if}
{#if job.problem}<p class="problem" role="alert">{job.problem}</p>{/if}

<style>
  div {
    display: flex;
    gap: 16px;
    align-items: center;
  }

  label {
    flex: 1;
    font-variant-numeric: tabular-nums;
  }

  progress {
    display: block;
    width: 100%;
    height: 22px;
    accent-color: var(--go);
  }
</style>
