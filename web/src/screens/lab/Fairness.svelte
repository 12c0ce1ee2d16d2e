<!-- @component The set-up screen's way into the lab: a quick answer, without leaving the screen. -->
<script lang="ts">
  import { mdiScaleBalance } from '@mdi/js';
  import type { Commander } from '../../api/types';
  import { LAB } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Plan } from '../setup/plan.svelte';
  import { Bench, inUse } from './bench.svelte';
  import Verdict from './Verdict.svelte';
  import Wins from './Wins.svelte';
  import Working from './Working.svelte';

  let { plan, commanders }: { plan: Plan; commanders: Commander[] } = $props();

  let bench = $state.raw<Bench>();
  const job = $derived(bench?.job);
  const findings = $derived(job?.view?.findings);

  function ask() {
    bench = Bench.of(plan, commanders);
    bench.ask();
  }

  $effect(() => {
    const [asking, running] = [bench, job];
    return () => asking !== inUse.bench && running?.stop();
  });
</script>

<button type="button" onclick={ask}><Icon path={mdiScaleBalance} /> Is it fair?</button>

{#if job}
  <Dialog title="Is it fair?" onclose={() => (bench = undefined)}>
    <small>{bench?.usualBot?.label} plays every side, as you have set them up.</small>
    <Working {job} />
    {#if findings?.type === 'sim'}
      {const { study, field } = $derived(findings)}
      <Verdict verdict={study.verdict} stopped={study.stopped} warnings={study.warnings} />
      {#if study.battles > 0}<Wins report={study} {field} looks={job.looks} />{/if}
    {/if}
    <a class="button" href={LAB} onclick={() => (inUse.bench = bench)}>See more in the lab</a>
  </Dialog>
{/if}
