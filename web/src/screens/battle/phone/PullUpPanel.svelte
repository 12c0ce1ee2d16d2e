<!-- @component A phone's panel. Down, it has the prompt and the main button; pulled up, it has all the rest. -->
<script lang="ts">
  import { mdiChevronDown, mdiChevronUp, mdiHandPointingUp } from '@mdi/js';
  import { untrack } from 'svelte';
  import { swipes } from '../../../gestures/swipe';
  import type { Battle } from '../../../play/battle.svelte';
  import ViewSwitch from '../../../table/ViewSwitch.svelte';
  import ZoomButtons from '../../../table/ZoomButtons.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { DiceEntry } from '../../dice/diceEntry.svelte';
  import Keys from '../../dice/Keys.svelte';
  import Stars from '../../lesson/Stars.svelte';
  import Actions from '../Actions.svelte';
  import type { Controls } from '../controls.svelte';
  import Decision from '../Decision.svelte';
  import GoalsButton from '../goals/GoalsButton.svelte';
  import Graveyard from '../Graveyard.svelte';
  import HintButton from '../HintButton.svelte';
  import Notices from '../Notices.svelte';
  import Story from '../Story.svelte';
  import Strengths from '../Strengths.svelte';
  import Tools from '../Tools.svelte';
  import Glance from './Glance.svelte';
  import MainButton from './MainButton.svelte';
  import Prompt from './Prompt.svelte';
  import { Recap } from './recap.svelte';

  type Props = {
    battle: Battle;
    controls: Controls;
    busy: boolean;
    isUp: boolean;
    onresult: () => void;
  };
  let { battle, controls, busy, isUp = $bindable(), onresult }: Props = $props();

  const { draft, lesson } = $derived(battle);
  const recap = new Recap(untrack(() => battle.playback));
  /** Real dice are entered with the panel down or up, and are kept between the two. */
  let entry = $state.raw<DiceEntry>();
  const isSolved = $derived(entry?.isSolved);
  const offer = $derived(draft?.offer);
  const point = $derived(draft?.picks.point);
  const held = $derived(draft?.held);
  const lower = () => (isUp = false);
  let notes: HTMLElement;

  // Whatever is chosen in the panel is then looked at on the table.
  $effect(() => {
    void [draft, offer, point, held, isSolved];
    lower();
  });

  $effect.pre(() => {
    const wanted = draft?.asked.prompt.query?.throw;
    entry = wanted ? untrack(() => new DiceEntry(battle, wanted)) : undefined;
  });

  $effect(() => {
    if (draft || isUp) notes.scrollTo(0, 0);
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !isUp || document.querySelector('dialog[open]')) return;
    event.stopPropagation();
    lower();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if isUp}<div class="shade" role="presentation" onclick={lower}></div>{/if}

<aside class={['card', { up: isUp }]} aria-busy={busy}>
  <div class="top" {@attach swipes((way) => (isUp = way === 'up'))}>
    {#if isUp}<Prompt {battle} />{:else}<Glance {battle} {controls} {recap} {entry} />{/if}
  </div>
  <div class="notes" hidden={!isUp} bind:this={notes}>
    {#if isUp}
      {#if entry}<Decision {battle} {entry} />{/if}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the buttons' own clicks come here) -->
      <div class="tools" role="group" aria-label="Tools" onclick={lower}>
        {#if lesson}<ViewSwitch />{/if}
        <Tools {battle} {controls} />
        <ZoomButtons camera={controls.camera} />
      </div>
      <div class="notices"><Notices {battle} {controls} /></div>
      {#if !entry}<Decision {battle} />{/if}
      {#if lesson}
        <div class="progress">
          <Stars {lesson} size={18} />
          {battle.turnInWords}
          <Strengths {battle} />
        </div>
      {/if}
      {#if battle.field.graveyard}<div class="graves"><Graveyard {battle} /></div>{/if}
      <GoalsButton {battle} />
    {/if}
    <Story {battle} />
  </div>
  <footer class={{ throwing: entry && !isUp }}>
    <button class="quiet tool" aria-expanded={isUp} onclick={() => (isUp = !isUp)}>
      <Icon path={isUp ? mdiChevronDown : mdiChevronUp} size={20} />{isUp ? 'Less' : 'More'}
    </button>
    {#if isUp && lesson?.cue?.type !== 'listen'}
      <Actions {battle} {onresult} crowded />
    {:else if entry?.riddle}
      <button class="primary sum" onclick={() => (isUp = true)}>Do the sum</button>
    {:else if entry}
      <Keys {entry} />
    {:else}
      <HintButton {battle} quiet />
      {#if lesson}
        <button class="quiet tool show" disabled={!lesson.canShow} onclick={() => lesson.show()}>
          <Icon path={mdiHandPointingUp} size={16} />Show me
        </button>
      {/if}
      <MainButton {battle} {onresult} />
    {/if}
  </footer>
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    grid-area: panel;
    min-height: 0;
    padding-top: 7px;
    border-radius: 14px 14px 0 0;
    box-shadow: none;
    user-select: none;
  }

  /* The handle. */
  aside::before {
    content: '';
    position: absolute;
    top: 3px;
    left: calc(50% - 20px);
    width: 40px;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
    pointer-events: none;
  }

  .shade {
    position: absolute;
    inset: 0;
    background: #1a110a66;
  }

  .up {
    position: absolute;
    inset: auto 0 0;
    grid-area: auto;
    max-height: 82dvh;
    animation: rise 0.18s ease-out;
  }

  @keyframes rise {
    from {
      translate: 0 30%;
    }
  }

  .top {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin-top: -7px;
    padding-top: 7px;
    touch-action: pan-x;
  }

  .up .top {
    flex: none;
    justify-content: center;
    min-height: var(--touch);
    padding-inline: 12px;
    font-size: 0.9375rem;
    line-height: 1.15;
  }

  .notes {
    position: relative;
    overflow-y: auto;
    overscroll-behavior: contain;
    user-select: text;
  }

  .tools {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--touch), 1fr));
    gap: 4px;
    padding: 4px 12px 0;
  }

  .notices {
    display: grid;
    gap: 4px;
    padding: 4px 12px 0;
  }

  aside :global(.card:not(dialog)) {
    background: var(--caution);
    box-shadow: none;
  }

  .progress {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: center;
    padding: 8px 12px;
  }

  .graves {
    padding-block: 6px;
    color: var(--paper);
  }

  footer {
    --key: clamp(var(--touch), 6.6dvh, 54px);

    display: flex;
    flex: none;
    gap: 4px;
    min-height: calc(var(--key) + 8px);
    padding: 4px 6px;

    > :global(:is(.keys, .sum, .actions)) {
      flex: 1;
      min-width: 0;
    }

    > :global(.tool) {
      flex: none;
    }
  }

  .up footer {
    align-items: end;
    border-top: 1px solid var(--line);
  }

  /* Seven fingers' widths are all that the narrowest phone has. */
  .throwing {
    gap: 0;
  }

  .show {
    width: var(--touch);
    line-height: 1;
  }

  @media (orientation: landscape) {
    aside:not(.up) {
      border-radius: 0;
    }

    .up {
      left: auto;
      width: min(30rem, 80%);
      max-height: 100dvh;
    }

    footer {
      --keys-across: 3;
    }

    /* In a narrow column the main button has a row to itself. */
    aside:not(.up) footer:not(.throwing) {
      flex-wrap: wrap;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    .up {
      animation: none;
    }
  }
</style>
