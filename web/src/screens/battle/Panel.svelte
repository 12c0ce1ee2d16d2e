<!-- @component On a screen with room for it: the question, the story and the buttons, all in view. -->
<script lang="ts">
  import type { Battle } from '../../play/battle.svelte';
  import Actions from './Actions.svelte';
  import Decision from './Decision.svelte';
  import GoalsButton from './goals/GoalsButton.svelte';
  import Story from './Story.svelte';

  type Props = { battle: Battle; busy: boolean; onresult: () => void };
  let { battle, busy, onresult }: Props = $props();

  const { draft } = $derived(battle);
  const { roll } = $derived(battle.playback);
  let notes: HTMLElement;

  // A new question or roll must not arrive while the panel is scrolled down to old news.
  $effect(() => {
    if (draft || roll) notes.scrollTo(0, 0);
  });
</script>

<aside class="card" aria-busy={busy}>
  <GoalsButton {battle} />
  <div bind:this={notes}>
    <Decision {battle} />
    <Story {battle} />
  </div>
  <Actions {battle} {onresult} />
</aside>

<style>
  aside {
    display: flex;
    flex-direction: column;
    grid-area: panel;
    min-height: 0;
    overflow: hidden;
    border-radius: 14px 14px 0 0;
  }

  div {
    position: relative;
    flex: 1;
    overflow-y: auto;
  }

  @media (orientation: landscape) {
    aside {
      margin: 10px 10px 10px 0;
      border-radius: 14px;
    }
  }
</style>
