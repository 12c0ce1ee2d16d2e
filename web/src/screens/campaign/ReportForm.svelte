<!-- @component The result of a battle fought with real figures, or the correction of any result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignBattle, Report } from '../../api/types';
  import Badge from '../../table/art/Badge.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import ActionBar from '../../widgets/ActionBar.svelte';
  import Segments from '../../widgets/Segments.svelte';
  import type { Campaign } from './campaign.svelte';

  type Props = { campaign: Campaign; battle: CampaignBattle; onclose: () => void };
  let { campaign, battle, onclose }: Props = $props();

  const BLANK: Report = { winner: null, removed: [], captured: [], baggage: [], prize: [] };
  const DRAW = 'draw';

  const { sides, battles } = $derived(campaign.view);
  const first = untrack(() => battle.result?.report);
  /** What happened on the screen stands, until the result is corrected. */
  const seen = untrack(() => (first ? BLANK : (campaign.seat.so_far ?? BLANK)));
  const report = $state(structuredClone(first ?? seen));
  let winner = $state(first ? String(first.winner ?? DRAW) : '');
  const endings = $derived([
    ...sides.map(({ name }, side) => ({ id: String(side), label: `${name} won` })),
    { id: DRAW, label: 'A draw' },
  ]);

  const loser = $derived(winner && winner !== DRAW ? sides[1 - Number(winner)] : undefined);
  const mayHaveConceded = $derived(loser !== undefined && report.removed.length === 0);

  function choose(id: string) {
    if (id !== winner) report.conceded_early = false;
    winner = id;
  }

  const casualtyOf = (id: number) => report.removed.find(({ figure }) => figure === id);

  function remove(figure: number, isRemoved: boolean) {
    report.removed = report.removed.filter((casualty) => casualty.figure !== figure);
    if (isRemoved) report.removed.push({ figure, roll: null });
  }

  function toggle(list: 'captured' | 'baggage' | 'prize', id: number, on: boolean) {
    report[list] = [...report[list].filter((other) => other !== id), ...(on ? [id] : [])];
  }

  async function send(report: Report | null) {
    if (await campaign.settle(report, first !== undefined)) onclose();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const conceded_early = mayHaveConceded && report.conceded_early;
    void send({ ...report, conceded_early, winner: winner === DRAW ? null : Number(winner) });
  }

  $effect(() => scrollTo(0, 0));
</script>

{#snippet tick(list: 'captured' | 'baggage' | 'prize', id: number, label: string)}
  <label>
    <input
      type="checkbox"
      disabled={seen[list].includes(id)}
      bind:checked={() => report[list].includes(id), (on) => toggle(list, id, on)}
    />
    {label}
  </label>
{/snippet}

<form onsubmit={submit}>
  <section class="card ending">
    <h2>How did battle {battles.length} end?</h2>
    <Segments label="Result" choices={endings} chosen={winner} onchoose={choose} />
    {#if mayHaveConceded}
      <label>
        <input type="checkbox" bind:checked={report.conceded_early} />
        {loser?.name} conceded before anyone fell, and gains no points
      </label>
    {/if}
    <p>
      Tick each figure that was removed. If you roll for him with real dice, type the total;
      otherwise Tinwar rolls.
      {#if first}
        Anything bought since this battle will be put back.
      {:else if battle.game}
        Those who fell on the screen are ticked already. Saving ends the battle there too.
      {/if}
    </p>
    {#if first && battle.game && !campaign.seat.so_far}
      <button type="button" onclick={() => send(null)}>
        Take the result from the screen again
      </button>
    {/if}
  </section>
  <div class="pair">
    {#each sides as { name }, side (side)}
      {const look = $derived(campaign.looks(side))}
      {const theirs = $derived(battle.fielded[1 - side] ?? [])}
      <section class="card" aria-label={name}>
        <h3><Badge {look} size={20} />{name} lost…</h3>
        <ul>
          {#each battle.fielded[side] ?? [] as { id, kind, name } (id)}
            {const casualty = $derived(casualtyOf(id))}
            <li class={{ casualty }}>
              <label>
                <input
                  type="checkbox"
                  disabled={seen.removed.some(({ figure }) => figure === id)}
                  bind:checked={() => casualty !== undefined, (on) => remove(id, on)}
                />
                <Emblem {look} kind={campaign.pictureOf(kind)} />
                <span>{name} <small>{kind}</small></span>
              </label>
              {#if casualty}
                <input
                  type="number"
                  min="2"
                  max="12"
                  placeholder="Roll"
                  aria-label="Roll for {name}"
                  bind:value={casualty.roll}
                />
              {/if}
            </li>
          {/each}
        </ul>
        <h3>…and took</h3>
        {#each theirs.filter(({ id }) => battle.engines.includes(id)) as engine (engine.id)}
          {@render tick('captured', engine.id, `The enemy's ${engine.kind}, ${engine.name}`)}
        {/each}
        {@render tick('baggage', side, "The enemy's baggage")}
        {@render tick('prize', side, 'The treasure, or another prize')}
      </section>
    {/each}
  </div>
  <ActionBar problem={campaign.problem} note={winner ? '' : 'Say who won.'}>
    <button type="button" onclick={onclose}>Not now</button>
    <button class="primary" disabled={!winner || campaign.waiting > 0}>Save the result</button>
  </ActionBar>
</form>

<style>
  form,
  .ending {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }

  .ending button {
    justify-self: start;
  }

  h3,
  li,
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    overflow-wrap: anywhere;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 2px 8px;
    margin: 8px 0 14px;
  }

  li {
    border-radius: 10px;
  }

  .casualty {
    background: var(--paper-dark);
  }

  label {
    flex: 1;
    min-height: var(--touch);
    padding-left: 6px;
  }

  span,
  small {
    display: block;
    line-height: 1.1;
  }

  [type='number'] {
    width: 4.6rem;
    padding-inline: 8px;
  }
</style>
