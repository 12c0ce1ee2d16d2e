<!-- @component What a toy is worth: the price that comes with it, or one that battles find now. -->
<script lang="ts">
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

  const ask = () => (job = new FollowedJob(() => toyBoxRequests.price(game, card.kind)));

  $effect(() => () => job?.stop());
</script>

{#if common && common.kind !== card.kind}
  {#if findings?.type === 'price'}
    <p role="status">{findings.price.verdict}</p>
  {:else if price === null}
    <p>No number of {common.label} figures is a match for it.</p>
  {:else if price !== undefined}
    <p>It is worth about {price.toFixed(1)} {common.label} figures.</p>
  {/if}
  {#if job}<JobProgress {job} />{/if}
  {#if !job?.running && (!findings || (findings.type === 'price' && findings.price.stopped))}
    <button onclick={ask}>What is it worth?</button>
  {/if}
{/if}

<style>
  p {
    font-weight: 600;
  }
</style>
