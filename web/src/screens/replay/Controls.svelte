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
  import { RATES, type Reel } from './reel.svelte';
  import Timeline from './Timeline.svelte';

  let { reel }: { reel: Reel } = $props();

  const unit = $derived(reel.field.turn_name.toLowerCase());
  const [isFirst, isLast] = $derived([reel.at === 0, reel.at === reel.last]);
  const back = () => reel.seek(reel.at - 1);

  const KEYS: Record<string, () => void> = {
    ' ': () => reel.toggle(),
    ArrowLeft: back,
    ArrowRight: () => reel.forward(),
    ArrowUp: () => reel.lastTurn(),
    ArrowDown: () => reel.nextTurn(),
    Home: () => reel.seek(0),
    End: () => reel.seek(reel.last),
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
  <Timeline {reel} />
  <div>
    <select
      class="dark"
      aria-label="Go to {unit}"
      value={reel.chapter?.start}
      onchange={(event) => reel.seek(Number(event.currentTarget.value))}
    >
      {#each reel.chapters as { turn, start } (turn)}
        <option value={start}>{reel.titleOf(turn)}</option>
      {/each}
    </select>
    {@render step(`Back a ${unit}`, mdiSkipPrevious, isFirst, () => reel.lastTurn())}
    {@render step('Step back', mdiChevronLeft, isFirst, back)}
    <button class="play" aria-label={reel.playing ? 'Pause' : 'Play'} onclick={() => reel.toggle()}>
      <Icon path={reel.playing ? mdiPause : isLast ? mdiReplay : mdiPlay} size={30} />
    </button>
    {@render step('Step forward', mdiChevronRight, isLast, () => reel.forward())}
    {@render step(`Next ${unit}`, mdiSkipNext, isLast, () => reel.nextTurn())}
    <select class="dark rate" aria-label="Speed" bind:value={reel.rate}>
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
      margin: 0;
    }
  }
</style>
