<!-- @component What a toy is worth: the price that comes with it, or one that battles find now. -->
<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity';

  /** By game and card, so that a toy that has been changed is measured again. */
  const verdicts = new SvelteMap<string, string>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { toyBoxRequests } from '../../api/toyBoxes';
  import type { TroopCard } from '../../api/types';
  import { toyBoxOf } from '../../documents/toyBoxes';
  import { FollowedJob } from '../jobs/followed.svelte';
  import JobProgress from '../jobs/JobProgress.svelte';

  let { game, card }: { game: string; card: TroopCard } = $props();

  const box = $derived(toyBoxOf(game));
  const common = $derived(box?.cards.reduce((best, it) => (it.usual > best.usual ? it : best)));
  const price = $derived(card.origin === 'own' ? undefined : box?.prices[card.kind]);
  let job = $state.raw<FollowedJob>();
  const findings = $derived(job?.view?.findings);
  const key = $derived(JSON.stringify([game, card]));
  const measured = $derived(findings?.type === 'price' ? findings.price : undefined);
  const verdict = $derived(measured?.verdict ?? verdicts.get(key));

  const ask = () => (job = new FollowedJob(() => toyBoxRequests.price(game, card.kind)));

  $effect(() => {
    if (measured && !measured.stopped)
      verdicts.set(
        untrack(() => key),
        measured.verdict,
      );
  });
  $effect(() => () => job?.stop());
</script>

{#if common && common.kind !== card.kind}
  {#if verdict}
    <p role="status">{verdict}</p>
  {:else if price === null}
    <p>No number of {common.label} figures is a match for it.</p>
  {:else if price !== undefined}
    <p>It is worth about {price.toFixed(1)} {common.label} figures.</p>
  {/if}
  {#if job}<JobProgress {job} />{/if}
  {#if !job?.running && !verdicts.has(key)}
    <button onclick={ask}>What is it worth?</button>
  {/if}
{/if}

<style>
  p {
    font-weight: 600;
  }
</style>
