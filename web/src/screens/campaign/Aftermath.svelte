<!-- @component What came of one battle: the return rolls, figure by figure, and then the income. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Badge from '../../table/art/Badge.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import { pace } from '../../table/pace.svelte';
  import { signed } from '../../widgets/points';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import type { Campaign } from './campaign.svelte';
  import ReturnRoll from './ReturnRoll.svelte';

  type Props = { campaign: Campaign; index: number; oncorrect: () => void };
  let { campaign, index, oncorrect }: Props = $props();

  const { battles, sides, cites } = $derived(campaign.view);
  const battle = $derived(battles[index]);
  const address = $derived(campaign.addressOf(index));
  const isLatest = $derived(index === battles.length - 1);
  const rolls = $derived(battle?.result?.returns ?? []);
  let shown = $state(untrack(() => (campaign.isFresh && isLatest && pace.of(1) ? 0 : Infinity)));
  const isRolling = $derived(shown <= rolls.length);

  $effect(() => {
    campaign.isFresh = false;
    if (!isRolling) return;
    const timer = setInterval(() => shown++, pace.of(650));
    return () => clearInterval(timer);
  });
</script>

{#if battle?.result}
  {const { text, report } = $derived(battle.result)}
  <section class="card" aria-label="Battle {index + 1}">
    <header>
      <h2>Battle {index + 1}: {text}</h2>
      <RuleLink rule={cites.returns} />
    </header>
    <div class="pair">
      {#each sides as { name }, side (side)}
        {const look = $derived(campaign.looks(side))}
        {const taken = $derived(battle.fielded[1 - side] ?? [])}
        <div>
          <h3><Badge {look} size={18} />{name}</h3>
          <ul aria-label="Return rolls of {name}">
            {#each rolls.filter((roll) => roll.side === side) as roll (roll.figure.id)}
              <ReturnRoll
                {roll}
                {look}
                picture={campaign.pictureOf(roll.figure.kind)}
                hidden={rolls.indexOf(roll) >= shown}
                rolling={isRolling}
              />
            {:else}
              <li><small>Nobody was removed.</small></li>
            {/each}
          </ul>
          <ul class="gains" aria-label="Income of {name}">
            {#each taken.filter(({ id }) => report.captured.includes(id)) as engine (engine.id)}
              <li>
                Captured {engine.name}
                <Emblem {look} kind={campaign.pictureOf(engine.kind)} />
              </li>
            {/each}
            {#each battle.income.filter((entry) => entry.side === side) as entry (entry.text)}
              <li>{entry.text} <b>{signed(entry.points)}</b></li>
            {/each}
          </ul>
        </div>
      {/each}
    </div>
    <footer>
      {#if isRolling}
        <button onclick={() => (shown = Infinity)}>Roll them all</button>
      {:else if isLatest && campaign.isHost}
        <button onclick={oncorrect}>Correct the result</button>
      {/if}
      {#if address}<a class="button" href={address}>See the battle</a>{/if}
    </footer>
  </section>
{/if}

<style>
  header,
  h3,
  footer,
  .gains li {
    display: flex;
    gap: 8px;
    align-items: center;
  }

  h2,
  h3 {
    overflow-wrap: anywhere;
  }

  .pair {
    --gutter: 32px;
  }

  h3 {
    margin: 12px 0 6px;
  }

  ul:not(.gains) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.2rem, 1fr));
    gap: 6px;
  }

  .gains li {
    justify-content: space-between;
    margin-top: 6px;
    padding: 4px 10px;
    border-radius: 10px;
    background: var(--paper-dark);
  }

  b {
    color: var(--go);
    font: 700 1.2rem var(--display);
  }

  footer {
    flex-wrap: wrap;
    margin-top: 14px;
    font-size: 0.9rem;
  }
</style>
