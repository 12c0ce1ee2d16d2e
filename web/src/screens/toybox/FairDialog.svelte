<!-- @component Splits the toys that are owned into two armies, which battles show to be even or to favour one side. -->
<script lang="ts">
  import { builder } from '../../api/builder';
  import { toyBoxRequests } from '../../api/toyBoxes';
  import type { ToyBoxView } from '../../api/types';
  import { draftIdOf } from '../../documents/scenarios.svelte';
  import { Table } from '../../documents/tables';
  import { go, setupOf, umpireOf } from '../../route.svelte';
  import { looksOf } from '../../table/art/sides';
  import Portrait from '../../table/Portrait.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import { FollowedJob } from '../jobs/followed.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';

  let { box, onclose }: { box: ToyBoxView; onclose: () => void } = $props();

  /** By the percentage of battles that the first army should win. */
  const HEAD_STARTS = [
    { id: '50', label: 'No' },
    { id: '65', label: 'A little' },
    { id: '80', label: 'A lot' },
  ];

  let target = $state('50');
  let job = $state.raw<FollowedJob>();
  const findings = $derived(job?.view?.findings);
  const fair = $derived(findings?.type === 'fair' ? findings.fair : undefined);
  const looks = $derived(looksOf(fair?.sides.map((name) => ({ name })) ?? []));

  function choose(id: string) {
    job?.stop();
    [target, job] = [id, undefined];
  }

  const split = () =>
    (job = new FollowedJob(() =>
      toyBoxRequests.makeFair(box.rulebook, { target: Number(target) }),
    ));

  const open = (text: string, screen: typeof setupOf) =>
    job?.attempt(async () => {
      const file = await builder.open({ type: 'file', name: 'fair.toml', text });
      go(screen(draftIdOf(Table.of(file).id)));
    });

  $effect(() => () => job?.stop());
</script>

<Dialog title="Make it fair" {onclose}>
  <p>Tinwar shares your toys out into two armies, and tries them on a table.</p>
  <h3>Give one army a head start?</h3>
  <Segments label="Head start" choices={HEAD_STARTS} chosen={target} onchoose={choose} />
  {#if job}<JobProgress {job} />{/if}
  {#if fair}
    <p role="status">
      {#if fair.stopped}
        {fair.verdict}
      {:else}
        <strong>
          {fair.sides[0]} should win about {Math.round(10 * fair.share.rate)} battles in 10.
        </strong>
      {/if}
    </p>
    <div class="armies">
      {#each fair.armies as army, side (side)}
        <section aria-label={fair.sides[side]}>
          <h3>{fair.sides[side]}</h3>
          <ul>
            {#each box.cards.filter(({ kind }) => army[kind]) as { kind, label, picture } (kind)}
              <li>
                <Portrait kind={picture} look={looks(side)} size={40} />
                <span>{label}&nbsp;×&nbsp;{army[kind]}</span>
              </li>
            {/each}
          </ul>
        </section>
      {/each}
    </div>
    <div class="buttons">
      <button class="primary" onclick={() => open(fair.scenario, setupOf)}>Play it</button>
      <button onclick={() => open(fair.scenario, umpireOf)}>Umpire it</button>
      <button onclick={split}>Try another table</button>
    </div>
    {#if !fair.stopped}<small>{fair.verdict}</small>{/if}
  {:else if !job?.running}
    <button class="primary" onclick={split}>Share them out</button>
  {/if}
</Dialog>

<style>
  h3 {
    font-size: 1rem;
  }

  .armies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9.5rem, 100%), 1fr));
    gap: 8px;
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;
    margin-top: 4px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
