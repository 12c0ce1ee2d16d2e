<!-- @component The question of the moment, whoever it is for. -->
<script lang="ts">
  import { mdiGavel } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import Emblem from '../../table/art/Emblem.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import RuleLink from '../../widgets/RuleLink.svelte';
  import Foot from './Foot.svelte';
  import Question from './Question.svelte';
  import SetUpMap from './SetUpMap.svelte';
  import Throw from '../dice/Throw.svelte';
  import { whose } from '../../widgets/words';

  let { battle, onresult }: { battle: Battle; onresult: () => void } = $props();

  const { waiting, attendance } = $derived(battle.seat.update);
  const asked = $derived(battle.draft?.asked);
  /** The secret question that the right player has said he is alone with. */
  let uncovered = $state.raw<typeof asked>();

  /** So that a screen reader reads each question out, and Tab goes to its answers. */
  const focus = (heading: HTMLElement) => {
    if (!document.querySelector('dialog[open]')) heading.focus({ preventScroll: true });
  };
</script>

{#snippet heading(side: number | undefined, text: string, rule: string | null)}
  <header style={side === undefined ? undefined : battle.looks(side).style}>
    {#if side === undefined}<Icon path={mdiGavel} size={28} />{:else}<Emblem
        look={battle.looks(side)}
        size={32}
      />{/if}
    <h2 tabindex="-1" {@attach focus}>{text}</h2>
    <RuleLink {rule} />
  </header>
{/snippet}

{#key asked}
  <section class="card" aria-label="The question" aria-busy={battle.sending}>
    {#if battle.verdict}
      {@render heading(battle.verdict.winners[0], battle.verdict.text, battle.verdict.rule)}
      <button class="primary" onclick={onresult}>Show the result</button>
    {:else if !asked?.prompt.query}
      {@render heading(waiting[0], `Waiting for ${battle.namesOf(waiting)}…`, null)}
    {:else if asked.prompt.secret && battle.isUmpire && uncovered !== asked}
      {const name = $derived(battle.nameOf(asked.side))}
      {const isAway = $derived(attendance.sides[asked.side]?.place === 'guest')}
      {@render heading(
        asked.side,
        isAway ? `Waiting for ${whose(name)} phone…` : `Pass this to ${name}.`,
        null,
      )}
      <p>What comes next is secret. Everyone else, look away!</p>
      <button class={{ primary: !isAway }} onclick={() => (uncovered = asked)}>I am {name}</button>
    {:else}
      {const query = $derived(asked.prompt.query)}
      {@render heading(query.is_for_all ? undefined : asked.side, asked.prompt.text, query.rule)}
      {#if query.throw}
        <Throw {battle} wanted={query.throw} />
        <Foot />
      {:else}
        {#if battle.scene.clock.turn === 0}<SetUpMap {battle} />{/if}
        <Question {battle} {query} side={asked.side} />
      {/if}
    {/if}
  </section>
{/key}

<style>
  section {
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    padding: 0 12px 10px;
    overflow-y: auto;
    /* Whatever has the focus stays clear of the buttons that stick to the foot. */
    scroll-padding-bottom: 115px;

    > :global(*) {
      flex: none;
    }

    > button {
      min-height: 60px;
      font-size: 1.1rem;
    }
  }

  header {
    display: flex;
    gap: 10px;
    align-items: center;
    margin: 0 -12px;
    padding: 8px 12px;
    border-bottom: 3px solid var(--plastic, var(--line));
    background: color-mix(in srgb, var(--shine, var(--paper-dark)) 55%, var(--paper));
  }

  h2 {
    min-width: 0;
    outline: none;
    font-size: 1.15rem;
  }

  @media (height < 700px) {
    section {
      --key: 48px;

      gap: 4px;
      padding-inline: 6px;
    }

    header {
      gap: 6px;
      margin-inline: -6px;
      padding: 0 6px;
      min-height: 40px;
    }

    h2 {
      font-size: 0.95rem;
    }
  }
</style>
