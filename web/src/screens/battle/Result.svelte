<script lang="ts">
  import { mdiTrophy } from '@mdi/js';
  import { refusalOf, server } from '../../api/client';
  import type { SideId, Verdict } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { links } from '../../play/links';
  import { battleOf, campaignOf, go, HOME } from '../../route.svelte';
  import { strength } from '../../table/men';
  import Dialog from '../../widgets/Dialog.svelte';
  import Emblem from '../../widgets/Emblem.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';

  type Props = { battle: Battle; verdict: Verdict; onclose: () => void };
  let { battle, verdict, onclose }: Props = $props();

  const { winners } = $derived(verdict);
  const title = $derived(winners.length > 0 ? `Victory for ${battle.namesOf(winners)}!` : 'A draw');
  const campaign = $derived(
    battle.campaign &&
      (battle.seating.isHost ? campaignOf(battle.campaign) : links.to(battle.campaign)?.address),
  );
  let problem = $state('');

  function hits(side: SideId, which: 'expected' | 'rolled'): number {
    const own = battle.playback.log.filter((event) => event.side === side);
    return own.reduce((sum, { luck }) => sum + (luck?.[which] ?? 0), 0);
  }

  async function rematch() {
    try {
      go(battleOf((await server.rematch(battle.id)).id));
    } catch (error) {
      problem = refusalOf(error).text;
    }
  }
</script>

<Dialog {title} {onclose}>
  {#if winners.length > 0}
    <div class="podium">
      <Icon path={mdiTrophy} size={76} />
      {#each verdict.winners as side (side)}<Emblem
          look={battle.looks(side)}
          size={winners.length > 2 ? 48 : 76}
        />{/each}
    </div>
  {/if}
  <div class="buttons">
    {#if campaign}
      <a class="button primary" href={campaign}>Back to the campaign</a>
    {:else if battle.seating.isHost}
      <button class="primary" onclick={rematch}>Rematch</button>
    {/if}
    <button onclick={onclose}>See the table</button>
    <a class="button" href={HOME}>Home</a>
  </div>
  <p>{verdict.text} <RuleLink rule={verdict.rule} /></p>
  <table>
    <thead>
      <tr><th>Side</th><th>Men lost</th><th>Hits expected</th><th>Hits rolled</th></tr>
    </thead>
    <tbody>
      {#each battle.field.sides as { name, beaten_at }, side (side)}
        {const { lost, all } = $derived(strength(battle.men, side))}
        <tr>
          <th scope="row"><span><Emblem look={battle.looks(side)} />{name}</span></th>
          <td>
            {lost} of {all}{#if beaten_at}<small>beaten at {beaten_at}</small>{/if}
          </td>
          <td>{hits(side, 'expected').toFixed(1)}</td>
          <td>{hits(side, 'rolled')}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  .podium {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
    justify-content: center;
    padding: 20px;
    border-radius: 12px;
    background: repeating-conic-gradient(#3f7a3a 0 10deg, #356b32 0 20deg);
    color: var(--brass);
  }

  /* First for the keyboard, last for the eye. */
  .buttons {
    order: 1;
  }

  p,
  span {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  table {
    border-collapse: collapse;
    text-align: center;
  }

  thead {
    color: var(--ink-soft);
    font-size: 0.8rem;
  }

  th,
  td {
    padding: 6px 4px;
    border-bottom: 1px solid var(--line);
  }

  td {
    white-space: nowrap;
  }

  small {
    display: block;
  }

  th:first-child {
    text-align: left;
  }
</style>
