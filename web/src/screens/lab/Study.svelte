<!-- @component All that a series of battles shows. -->
<script lang="ts">
  import { mdiDownload } from '@mdi/js';
  import { lab } from '../../api/lab';
  import type { Battlefield, Study } from '../../api/types';
  import { download } from '../../widgets/download';
  import Icon from '../../widgets/Icon.svelte';
  import Bars from './charts/Bars.svelte';
  import FallenMap from './charts/FallenMap.svelte';
  import Lengths from './charts/Lengths.svelte';
  import Examples from './Examples.svelte';
  import { percent } from '../../widgets/percent';
  import type { Job } from './job.svelte';
  import Panel from './Panel.svelte';
  import Verdict from './Verdict.svelte';
  import Wins from './Wins.svelte';

  let { job, study, field }: { job: Job; study: Study; field: Battlefield } = $props();

  const turns = $derived(`${field.turn_name.toLowerCase()}s`);
  function bar(label: string, battles: number) {
    const share = battles / study.battles;
    return { label, share, figure: percent(share, 1) };
  }
  const endings = $derived(study.endings.map(({ label, battles }) => bar(label, battles)));
  const goals = $derived(study.goals.map(({ text, battles }) => bar(text, battles)));
  const losses = $derived(
    study.units.map(({ side, name, figures, mean_lost }) => ({
      label: name,
      owner: field.sides[side]?.name,
      share: mean_lost / figures,
      figure: mean_lost.toFixed(1),
      note: `of ${figures}`,
      look: job.looksOn(field)(side),
    })),
  );

  const saveSheet = () =>
    job.attempt(async () =>
      download(`${field.name} lab battles.csv`, await lab.sheet(job.view?.id ?? '')),
    );
  const saveJson = () =>
    download(`${field.name} lab report.json`, new Blob([JSON.stringify(study)]));
</script>

<Panel wide>
  <Verdict verdict={study.verdict} stopped={study.stopped} warnings={study.warnings} />
  {#if study.battles > 0}<Wins report={study} {field} looks={job.looksOn(field)} />{/if}
</Panel>
{#if study.battles > 0}
  <Panel title="How they ended">
    <Bars bars={endings} />
    {#if study.first_move}<p>{study.first_move.text}</p>{/if}
  </Panel>
  {#if goals.length > 0}
    <Panel title="Which goal decided"><Bars bars={goals} stacked /></Panel>
  {/if}
  <Panel title="How long they took">
    <Lengths lengths={study.lengths} unit={turns} />
    <p>{study.mean_turns.toFixed(1)} {turns} on average.</p>
  </Panel>
  <Panel title="Where figures fell">
    <FallenMap fallen={study.fallen} {field} />
  </Panel>
  <Panel title="Average losses"><Bars bars={losses} /></Panel>
  <Panel title="Watch a battle" wide>
    <Examples {job} examples={study.examples} battles={study.battles} />
  </Panel>
  <Panel title="Keep the figures" wide>
    <div class="buttons">
      <button onclick={saveSheet}><Icon path={mdiDownload} /> Every battle, as CSV</button>
      <button onclick={saveJson}><Icon path={mdiDownload} /> This report, as JSON</button>
    </div>
  </Panel>
{/if}
