<!-- @component The set-up screen's way into the lab: a quick answer, without leaving the screen. -->
<script lang="ts">
  import { mdiScaleBalance } from '@mdi/js';
  import type { Commander } from '../../api/types';
  import { freshQuestionId, questionAbout, questions } from '../../documents/questions';
  import { tableIdOf } from '../../documents/scenarios.svelte';
  import { labOf } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { Plan } from '../choices/plan.svelte';
  import { Job } from './job.svelte';
  import Verdict from './Verdict.svelte';
  import Wins from './Wins.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';

  let { plan, commanders }: { plan: Plan; commanders: Commander[] } = $props();

  /** A plan is made afresh when its table changes, and the answer then goes. */
  let asking = $derived<{ id: string; trial: Plan; job: Job } | undefined>(void plan);
  const job = $derived(asking?.job);
  const findings = $derived(job?.view?.findings);
  let handedOver: Job | undefined;

  /** The battle as it is set up, with the computer's usual player on every side. */
  function ask() {
    const trial = Plan.forLab(plan.scenario, commanders);
    trial.content = plan.content;
    trial.commanders = [...trial.usualCommanders];
    trial.toys = plan.countedToys;
    trial.turnLimit ||= plan.card.field.turn_limit;
    if (plan.alliances === 'people') trial.alliances = 'picked';
    trial.teams = plan.teams.map((_, side) => plan.teamOf(side));
    const { battles, seed } = questionAbout(plan.scenario.id);
    const asked = $state.snapshot({
      game: trial.game,
      inquiry: { type: 'sim' as const },
      battles,
      seed,
    });
    asking = { id: freshQuestionId(), trial, job: Job.start(asked, trial.playingNames) };
  }

  /** It becomes one of the lab's questions only when its link is used, in this tab or another. */
  function handOver() {
    if (!asking) return;
    const { id } = plan.scenario;
    const choices = { [tableIdOf(id)]: asking.trial.content };
    handedOver = job;
    questions.set(asking.id, { ...questionAbout(id), choices, answer: job?.answer ?? null });
  }

  $effect(() => {
    const running = job;
    return () => running !== handedOver && running?.stop();
  });
</script>

<button type="button" onclick={ask}><Icon path={mdiScaleBalance} /> Is it fair?</button>

{#if job}
  <Dialog title="Is it fair?" onclose={() => (asking = undefined)}>
    <small>
      {commanders.find(({ usual }) => usual)?.label} plays every side, as you have set them up.
    </small>
    <JobProgress {job} />
    {#if findings?.type === 'sim'}
      {const { study, field } = $derived(findings)}
      <Verdict verdict={study.verdict} stopped={study.stopped} warnings={study.warnings} />
      {#if study.battles > 0}<Wins report={study} {field} looks={job.looksOn(field)} />{/if}
    {/if}
    {#if asking && (job.answer || job.problem)}<a
        class="button"
        href={labOf(asking.id)}
        onclick={handOver}
        onauxclick={handOver}
        oncontextmenu={handOver}
      >
        See more in the lab
      </a>{/if}
  </Dialog>
{/if}
