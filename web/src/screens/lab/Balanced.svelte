<script lang="ts">
  import { mdiDownload } from '@mdi/js';
  import { builder } from '../../api/builder';
  import type { Balanced } from '../../api/types';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { go, setupOf } from '../../route.svelte';
  import { downloadScenario } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import { balancedFile, balancedTable } from './balanced';
  import Curve from './charts/Curve.svelte';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';
  import Trials from './Trials.svelte';
  import Verdict from './Verdict.svelte';

  let { job, balanced }: { job: Job; balanced: Balanced } = $props();

  const { verdict, stopped, warnings, side, dial, trials, target, scenario } = $derived(balanced);

  async function play(text: string) {
    const { game } = job.asked;
    go(setupOf(draftIdOf(balancedTable(await balancedFile(text, game), game).id)));
  }

  async function save(text: string) {
    const file = await balancedFile(text, job.asked.game);
    downloadScenario(file.name, (await builder.check(file)).text);
  }
</script>

<Panel wide>
  <Verdict {verdict} {stopped} {warnings} />
  {#if scenario}
    <div class="buttons">
      <button class="primary" onclick={() => job.attempt(() => play(scenario))}>Play it</button>
      <button onclick={() => job.attempt(() => save(scenario))}>
        <Icon path={mdiDownload} /> Save the scenario
      </button>
    </div>
  {/if}
  <Curve {side} {dial} {trials} aim={target} aimLabel="Aim" />
</Panel>
<Trials {job} {dial} {trials} featured={balanced.best?.value} />
