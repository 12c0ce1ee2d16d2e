<!-- @component The buttons and keys that move a replay, under its timeline. -->
<script lang="ts">
  import {
    mdiChevronLeft,
    mdiChevronRight,
    mdiPause,
    mdiPlay,
    mdiReplay,
    mdiSkipNext,
    mdiSkipPrevious,
  } from '@mdi/js';
  import Icon from '../../widgets/Icon.svelte';
  import { RATES, type ReplayPlayer } from './player.svelte';
  import Timeline from './Timeline.svelte';

  let { player }: { player: ReplayPlayer } = $props();

  const unit = $derived(player.field.turn_name.toLowerCase());
  const [isFirst, isLast] = $derived([player.at === 0, player.at === player.last]);
  const back = () => player.seek(player.at - 1);

  const KEYS: Record<string, () => void> = {
    ' ': () => player.toggle(),
    ArrowLeft: back,
    ArrowRight: () => player.forward(),
    ArrowUp: () => player.lastTurn(),
    ArrowDown: () => player.nextTurn(),
    Home: () => player.seek(0),
    End: () => player.seek(player.last),
  };

  function onkeydown(event: KeyboardEvent) {
    const { target, key, altKey, ctrlKey, metaKey } = event;
    const action = KEYS[key];
    if (!action || altKey || ctrlKey || metaKey || !(target instanceof Element)) return;
    if (target.closest(key === ' ' ? 'select, button' : 'select, aside')) return;
    if (document.querySelector('dialog[open]')) return;
    event.preventDefault();
    action();
  }
</script>

<svelte:window {onkeydown} />

{#snippet step(label: string, path: string, disabled: boolean, onclick: () => void)}
  <button class="dark" aria-label={label} title={label} aria-disabled={disabled} {onclick}>
    <Icon {path} size={26} />
  </button>
{/snippet}

<section aria-label="Replay controls">
  <Timeline {player} />
  <div>
    <select
      class="dark"
      aria-label="Go to {unit}"
      value={player.chapter?.start}
      onchange={(event) => player.seek(Number(event.currentTarget.value))}
    >
      {#each player.chapters as { turn, start } (turn)}
        <option value={start}>{player.titleOf(turn)}</option>
      {/each}
    </select>
    {@render step(`Back a ${unit}`, mdiSkipPrevious, isFirst, () => player.lastTurn())}
    {@render step('Step back', mdiChevronLeft, isFirst, back)}
    <button
      class="play"
      aria-label={player.playing ? 'Pause' : 'Play'}
      onclick={() => player.toggle()}
    >
      <Icon path={player.playing ? mdiPause : isLast ? mdiReplay : mdiPlay} size={30} />
    </button>
    {@render step('Step forward', mdiChevronRight, isLast, () => player.forward())}
    {@render step(`Next ${unit}`, mdiSkipNext, isLast, () => player.nextTurn())}
    <select class="dark rate" aria-label="Speed" bind:value={player.rate}>
      {#each RATES as rate (rate)}<option value={rate}>{rate}×</option>{/each}
    </select>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-area: controls;
    grid-template-columns: 100%;
    gap: 6px;
    padding: 0 8px 8px;
  }

  div {
    display: flex;
    gap: clamp(2px, 1vw, 8px);
    justify-content: center;
  }

  button,
  select {
    padding: 0;
  }

  select {
    width: 7rem;
    margin-right: auto;
    padding: 0 8px;
  }

  .rate {
    margin: 0 0 0 auto;
  }

  .play {
    width: 64px;
    border-color: #a87a12;
    background: var(--brass);
    color: var(--ink);
  }

  [aria-disabled='true'] {
    opacity: 0.45;
  }

  /* The timeline's numbers serve in place of the list of turns. */
  @media (width < 560px), (orientation: landscape) and (width < 860px) {
    select:not(.rate) {
      display: none;
    }

    .rate {
      width: 4rem;
      min-width: 3.2rem;
      margin: 0;
      padding: 0 0 0 4px;
    }
  }
</style>
