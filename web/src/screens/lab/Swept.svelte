<script lang="ts">
  import type { Swept } from '../../api/types';
  import Curve from './charts/Curve.svelte';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';
  import Trials from './Trials.svelte';
  import Verdict from './Verdict.svelte';

  let { job, swept }: { job: Job; swept: Swept } = $props();

  const { verdict, stopped, warnings, side, dial, trials, even } = $derived(swept);
</script>

<Panel wide>
  <Verdict {verdict} {stopped} {warnings} />
  <Curve {side} {dial} {trials} aim={even} aimLabel="Even" />
</Panel>
<Trials {job} {dial} {trials} />
