<!-- @component A job's progress, and then its answer. -->
<script lang="ts">
  import Balanced from './Balanced.svelte';
  import Comparison from './Comparison.svelte';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';
  import Study from './Study.svelte';
  import Swept from './Swept.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';

  let { job }: { job: Job } = $props();

  const findings = $derived(job.view?.findings);
</script>

<div>
  {#if job.running || job.problem}<Panel wide><JobProgress {job} /></Panel>{/if}
  {#if findings?.type === 'sim'}
    <Study {job} study={findings.study} field={findings.field} />
  {:else if findings?.type === 'compare'}
    <Comparison {job} comparison={findings.comparison} />
  {:else if findings?.type === 'sweep'}
    <Swept {job} swept={findings.swept} />
  {:else if findings?.type === 'balance'}
    <Balanced {job} balanced={findings.balanced} />
  {/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    gap: 12px;
  }
</style>
