<!-- @component The review of a finished battle: the chances, the luck, and the decisions to try again. -->
<script lang="ts">
  import { PERSON } from '../../api/commanders';
  import { replays } from '../../api/replays';
  import type { TurningPoint } from '../../api/types';
  import { battleOf, go } from '../../route.svelte';
  import Badge from '../../table/art/Badge.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import type { FollowedJob } from '../jobs/followed.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';
  import ChancesChart from './ChancesChart.svelte';
  import type { ReplayPlayer } from './player.svelte';

  let { player, game, job }: { player: ReplayPlayer; game: string; job: FollowedJob } = $props();

  const findings = $derived(job.view?.findings);
  const review = $derived(findings?.type === 'review' ? findings.review : undefined);
  let isSending = $state(false);

  async function tryAgain({ turn, step, side }: TurningPoint) {
    isSending = true;
    const commanders = player.replay.commanders.with(side, PERSON);
    await job.attempt(async () =>
      go(battleOf((await replays.branch(game, { turn, step, commanders })).id)),
    );
    isSending = false;
  }
</script>

<section aria-label="Review" aria-busy={job.running}>
  <JobProgress {job} />
  {#if review?.stopped}
    <p>{review.verdict}</p>
  {:else if review}
    <ChancesChart {player} {review} />
    <p>{review.verdict}</p>
    <h2>The decisions that mattered most</h2>
    <ol>
      {#each review.turning_points as point (point.step)}
        <li>
          <h3>
            <Badge look={player.looks(point.side)} size={16} />
            {player.titleOf(point.turn)}, {review.sides[point.side]}
          </h3>
          <p>{point.advice} <RuleLink rule={point.rule} /> {point.gain}</p>
          <div class="buttons">
            <button onclick={() => player.advise(point.events, point.marks)}>Show me</button>
            <button class="primary" disabled={isSending} onclick={() => tryAgain(point)}>
              Try it again
            </button>
          </div>
        </li>
      {:else}
        <li>No move was found that was surely better than the one played. Well fought!</li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section,
  ol,
  li {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }

  section {
    padding: 10px 12px;
    font-size: 0.9rem;
  }

  ol {
    gap: 14px;
    margin: 0;
    padding: 0;
  }

  h2,
  h3 {
    font-size: 1rem;
  }
</style>
