<script lang="ts">
  import { mdiDownload } from '@mdi/js';
  import { server } from '../../api/client';
  import type { Balanced, ScenarioSource } from '../../api/types';
  import { go, setupOf } from '../../route.svelte';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import type { Scenario } from '../setup/plan.svelte';
  import Curve from './charts/Curve.svelte';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';
  import Trials from './Trials.svelte';
  import Verdict from './Verdict.svelte';

  type Props = { job: Job; balanced: Balanced; onopen: (file: Scenario) => void };
  let { job, balanced, onopen }: Props = $props();

  const FILE = 'balanced.toml';

  const { verdict, stopped, warnings, side, dial, trials, target, scenario } = $derived(balanced);

  async function play(text: string) {
    const source: ScenarioSource = { type: 'file', name: FILE, text };
    onopen({ source, card: await server.scenario(source) });
    go(setupOf(null));
  }
</script>

<Panel wide>
  <Verdict {verdict} {stopped} {warnings} />
  {#if scenario}
    <div class="buttons">
      <button class="primary" onclick={() => job.attempt(() => play(scenario))}>Play it</button>
      <button onclick={() => download(FILE, new Blob([scenario]))}>
        <Icon path={mdiDownload} /> Save the scenario
      </button>
    </div>
  {/if}
  <Curve {side} {dial} {trials} aim={target} aimLabel="Aim" />
</Panel>
<Trials {job} {dial} {trials} featured={balanced.best?.value} />
