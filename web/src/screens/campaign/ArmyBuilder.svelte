<!-- @component One side's army, and between battles the buying of more. -->
<script lang="ts">
  import type { CampaignSide, Commander, SideId } from '../../api/types';
  import Badge from '../../table/art/Badge.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Recruit from '../../table/art/Recruit.svelte';
  import { points } from '../../widgets/points';
  import Stepper from '../../widgets/Stepper.svelte';
  import Warnings from '../../widgets/Warnings.svelte';
  import type { Campaign } from './campaign.svelte';

  type Props = { campaign: Campaign; army: CampaignSide; side: SideId; commanders: Commander[] };
  let { campaign, army, side, commanders }: Props = $props();

  const look = $derived(campaign.looks(side));
  const isBuying = $derived(campaign.buysFor(side) && campaign.view.stage.type === 'muster');
  const commander = $derived(commanders.find(({ id }) => id === army.commander)?.label);
  const wares = $derived(army.wares.filter((it) => isBuying || it.veterans.length + it.ordered));
</script>

<section class="card" aria-label={army.name}>
  <header>
    <Badge {look} size={28} />
    <h3>{army.name} <small>{commander} · worth {points(army.worth)}</small></h3>
    <p><b>{army.savings}</b> {isBuying ? 'to spend' : 'saved'}</p>
  </header>
  {#if isBuying}
    <div class="buttons">
      <button onclick={() => campaign.order(side, () => army.suggestion)}>
        Let the sergeant choose
      </button>
      <button
        disabled={wares.every(({ ordered }) => ordered === 0)}
        onclick={() => campaign.order(side, () => ({}))}
      >
        Start again
      </button>
    </div>
  {/if}
  {#each wares as { kind, label, picture, points: price, veterans, ordered, can_add } (kind)}
    {const all = $derived(veterans.length + ordered)}
    <Recruit {look} kind={picture} {label} {price}>
      {#snippet detail()}
        <div class="rank">
          {#each veterans as name (name)}
            <span title={name}><Emblem {look} kind={picture} size={18} /></span>
          {/each}
          {#each { length: ordered }, nth (nth)}
            <span class="new"><Emblem {look} kind={picture} size={18} /></span>
          {/each}
        </div>
      {/snippet}
      {#if isBuying}
        <Stepper
          {label}
          least={veterans.length}
          full={!can_add}
          bind:count={() => all, (count) => campaign.add(side, kind, count - all)}
        />
      {:else}
        <span class="count">
          {all}{#if ordered > 0}<small>{ordered} new</small>{/if}
        </span>
      {/if}
    </Recruit>
  {/each}
  {#if campaign.view.stage.type === 'muster'}<Warnings advice={army.advice} />{/if}
</section>

<style>
  header {
    display: flex;
    gap: 12px;
    align-items: center;
    margin-bottom: 12px;
  }

  h3 {
    flex: 1;
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-family: system-ui, sans-serif;
  }

  p {
    min-width: 4.6rem;
    padding: 4px 8px;
    border: 2px solid #a87a12;
    border-radius: 12px;
    background: var(--brass);
    font-size: 0.8rem;
    text-align: center;
  }

  b {
    display: block;
    font: 700 1.6rem/1 var(--display);
  }

  .rank {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    min-height: 22px;
  }

  .rank span {
    display: flex;
    padding: 2px;
    border-radius: 6px;
  }

  .new {
    background: #fde08a;
  }

  .count {
    font-weight: 700;
    line-height: 1.1;
    text-align: right;
  }

  .buttons {
    margin-bottom: 12px;
    font-size: 0.85rem;
  }

  button {
    padding-inline: 8px;
  }
</style>
