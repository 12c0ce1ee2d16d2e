<!-- @component The wins so far, a shield for each battle, and in the end the winner. -->
<script lang="ts">
  import { mdiEqual, mdiSwordCross, mdiTrophy } from '@mdi/js';
  import Badge from '../../table/art/Badge.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Campaign } from './campaign.svelte';

  /** `recalled` is the index of the battle whose result is shown. */
  let { campaign, recalled = $bindable() }: { campaign: Campaign; recalled?: number } = $props();

  const { sides, battles, length, stage } = $derived(campaign.view);
</script>

<section aria-label="Score">
  {#if stage.type === 'over'}
    <h2>
      <Icon path={stage.champion.winner === null ? mdiEqual : mdiTrophy} size={64} />
      {stage.champion.text}
    </h2>
  {/if}
  {#each sides as { name, wins }, side (side)}
    <p><Badge look={campaign.looks(side)} size={24} /><span>{name}</span> <b>{wins}</b></p>
  {/each}
  <ol>
    {#each { length }, index (index)}
      {const result = $derived(battles[index]?.result)}
      {const isNext = $derived(stage.type !== 'over' && stage.battle === index + 1)}
      <li class={{ isNext }} aria-current={isNext ? 'step' : undefined}>
        {#if result}
          {const { winner } = $derived(result.report)}
          <button
            aria-label="Battle {index + 1}: {result.text}"
            aria-pressed={recalled === index}
            onclick={() => (recalled = index)}
          >
            {#if winner === null}
              <Icon path={mdiEqual} />
            {:else}
              <Badge look={campaign.looks(winner)} size={26} />
            {/if}
          </button>
        {:else if index < battles.length}
          <Icon path={mdiSwordCross} />
        {:else}
          {index + 1}
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 28px;
    padding: 10px 12px 12px;
    border: 5px solid #b1814a;
    border-radius: 14px;
    background: radial-gradient(#4c7a39, #385c2b);
    box-shadow: inset 0 0 0 2px #69451f;
    color: #fff;
  }

  h2,
  ol {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 8px;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  h2 {
    flex-direction: column;
    padding: 8px;
    color: #ffe08a;
    overflow-wrap: anywhere;
  }

  p {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: end;
    font: 700 clamp(1rem, 3vw, 1.4rem) / 1.1 var(--display);
    overflow-wrap: anywhere;
  }

  p + p {
    flex-direction: row-reverse;
    justify-content: start;
  }

  b {
    flex: none;
    color: var(--brass);
    font-size: 2.2rem;
  }

  li,
  button {
    display: grid;
    place-items: center;
    width: var(--touch);
    height: 48px;
    padding: 0;
    border-radius: 6px 6px 22px 22px;
  }

  li {
    background: #0004;
    font-weight: 700;
  }

  .isNext {
    box-shadow: inset 0 0 0 3px var(--brass);
  }
</style>
