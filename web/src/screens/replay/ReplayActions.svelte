<!-- @component What can be made of a replay: a new game, a report or a file. -->
<script lang="ts">
  import { mdiDownload, mdiSourceBranch, mdiSwordCross } from '@mdi/js';
  import type { ReplaySource } from '../../api/replays';
  import type { GameCard } from '../../api/types';
  import { battleOf, seatOf } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import Branching from './Branching.svelte';
  import type { ReplayPlayer } from './player.svelte';
  import Saving from './Saving.svelte';

  let {
    player,
    source,
    card,
  }: { player: ReplayPlayer; source: ReplaySource; card: GameCard | null } = $props();

  const isLive = $derived(!player.replay.verdict && card?.shelf !== 'replay');
  let open = $state<'branching' | 'saving' | null>(null);

  function show(dialog: typeof open) {
    player.pause();
    open = dialog;
  }
</script>

{#if isLive}
  <a
    class="button dark"
    aria-label="Back to the battle"
    href={'game' in source ? battleOf(source.game) : seatOf(source.seat)}
  >
    <Icon path={mdiSwordCross} /><span>Back <span class="more">to the battle</span></span>
  </a>
{/if}
{#if card && player.replay.branches.length > 0}
  <button class="dark" onclick={() => show('branching')}>
    <Icon path={mdiSourceBranch} /><span>Play from here</span>
  </button>
{/if}
<button class="dark" onclick={() => show('saving')}>
  <Icon path={mdiDownload} /><span>Save</span>
</button>

{#if open === 'branching' && card}
  <Branching {player} game={card.id} {isLive} onclose={() => show(null)} />
{:else if open === 'saving'}
  <Saving
    name={card?.name ?? player.field.name}
    {source}
    {card}
    {isLive}
    onclose={() => show(null)}
  />
{/if}

<style>
  a,
  button {
    white-space: nowrap;
  }

  @media (width < 640px) {
    a,
    button {
      flex-direction: column;
      gap: 0;
      padding: 2px 4px;
      font-size: 0.65rem;
      line-height: 1.05;
      text-align: center;
      white-space: normal;
    }

    button {
      max-width: 4.2rem;
    }

    .more {
      display: none;
    }
  }
</style>
