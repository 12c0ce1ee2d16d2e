<!-- @component The end of a lesson: what it taught, and what to try next. -->
<script lang="ts">
  import { mdiStar, mdiStarOutline } from '@mdi/js';
  import { refusalOf, server } from '../../api/client';
  import type { Catalogue, Verdict } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { battleOf, go, HOME, setupOf } from '../../route.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { movedOn } from '../../widgets/doubleTap';
  import Icon from '../../widgets/Icon.svelte';
  import { learned, startAgainstRecruit } from './course';
  import Portrait from './Portrait.svelte';
  import { voice } from '../../widgets/voice.svelte';

  type Props = { battle: Battle; ideas: string[]; verdict: Verdict; onclose: () => void };
  let { battle, ideas, verdict, onclose }: Props = $props();

  const { rulebook, game } = $derived(battle.field);
  const won = $derived(verdict.winners.includes(0));
  const title = $derived(won ? 'Well done. You won!' : 'Good try!');
  const { stars } = $derived(battle.seat.update);
  /** A lesson can be won by luck alone, and the dice can also put a star out of reach. */
  const hasLearned = $derived(won && stars.length >= ideas.length / 2);
  const praise = $derived.by(() => {
    if (hasLearned) return `Now you can play ${game}.`;
    if (won) return 'There are more stars to earn. Play again, and try my ideas!';
    return 'Even great generals do not win them all. Have another go!';
  });
  let catalogue = $state.raw<Catalogue>();
  let problem = $state('');
  const starter = $derived(catalogue?.scenarios.find(({ field }) => field.rulebook === rulebook));
  const next = $derived(
    catalogue?.lessons.find((it) => it.field.rulebook !== rulebook && !learned.has(it)),
  );

  const complain = (error: unknown) => (problem = refusalOf(error).text);
  server.catalogue().then((it) => (catalogue = it), complain);

  function again() {
    movedOn();
    server.rematch(battle.id).then(({ id }) => go(battleOf(id)), complain);
  }

  $effect(() => {
    if (hasLearned) learned.add(battle.field);
    voice.say(`${title} ${praise}`);
    return () => voice.hush();
  });
</script>

<Dialog {title} {onclose}>
  <div class="podium">
    <Portrait look={battle.looks(0)} />
    <ul aria-label="In this lesson">
      {#each ideas as idea, place (idea)}
        {const isDone = $derived(stars.includes(place))}
        <li style:--place={place}>
          <Icon path={isDone ? mdiStar : mdiStarOutline} size={26} />{idea}
          <span class="unseen">{isDone ? 'is done' : 'is not done yet'}</span>
        </li>
      {/each}
    </ul>
  </div>
  <p>{praise}</p>
  <div class="buttons">
    {#if won && starter}
      <a class="button primary whole" href={setupOf(starter.id)}>
        Fight a battle: {starter.field.name}
      </a>
    {/if}
    {#if won && next}
      <button class="whole" onclick={() => startAgainstRecruit(next).catch(complain)}>
        Learn another game: {next.field.game}
      </button>
    {/if}
    <button class={{ primary: !won }} onclick={again}>Play it again</button>
    <a class="button" href={HOME}>Home</a>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</Dialog>

<style>
  .podium {
    --portrait: min(112px, 24vw);

    display: flex;
    gap: 5%;
    align-items: center;
    justify-content: center;
    padding: 18px 12px;
    border-radius: 12px;
    background: repeating-conic-gradient(at 24% 50%, #356b32 0 10deg, #2c5d2a 0 20deg);
    color: #fff;
    font-weight: 600;
  }

  li {
    display: flex;
    gap: 6px;
    align-items: center;

    :global(svg) {
      color: var(--brass);
      animation: award 0.5s calc(var(--place) * 0.25s) backwards cubic-bezier(0.3, 2.2, 0.6, 1);
    }
  }

  p {
    font-size: 1.1rem;
  }

  .whole {
    flex-basis: 100%;
    min-height: 52px;
    text-align: center;
  }

  @keyframes award {
    from {
      scale: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    li :global(svg) {
      animation: none;
    }
  }
</style>
