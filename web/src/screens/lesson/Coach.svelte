<!-- @component In a lesson, in place of the status line: one idea, and the one thing to do next. -->
<script lang="ts">
  import { mdiArrowRightBold, mdiHandPointingUp } from '@mdi/js';
  import type { Battle } from '../../play/battle.svelte';
  import type { Lesson } from '../../play/lesson.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { wordsOf } from './coaching.svelte';
  import Portrait from './Portrait.svelte';
  import Stars from './Stars.svelte';
  import ReadToMe from '../../widgets/ReadToMe.svelte';

  let { battle, lesson }: { battle: Battle; lesson: Lesson } = $props();

  const { draft } = $derived(battle);
  const { cue } = $derived(lesson);
  const said = $derived(wordsOf(battle, lesson));
</script>

<section class="card" aria-label="Your coach">
  <Portrait look={battle.looks(0)} />
  <header><Stars {lesson} size={20} /></header>
  <p role="status" class={{ news: !draft }}>
    {#key said}<span>{said}</span>{/key}
    <strong>{cue?.text}</strong>
  </p>
  <div>
    {#if cue?.type === 'listen'}
      <button class="primary listen" onclick={() => lesson.next()}>
        Next <Icon path={mdiArrowRightBold} size={20} />
      </button>
    {:else if draft && !draft.asked.prompt.query}
      <button disabled={!lesson.canShow} onclick={() => lesson.show()}>
        <Icon path={mdiHandPointingUp} size={20} /> Show me
      </button>
    {/if}
    <ReadToMe />
  </div>
</section>

<style>
  section {
    --portrait: 84px;

    z-index: 1;
    display: grid;
    grid-area: status;
    grid-template:
      'portrait idea buttons' auto
      'portrait words buttons' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    gap: 0 14px;
    margin: 10px 12px 0;
    padding: 8px 10px 8px 14px;
    font-size: clamp(1rem, 1.5vw, 1.25rem);

    > :global(svg) {
      grid-area: portrait;
      align-self: center;
    }
  }

  header {
    display: flex;
    grid-area: idea;
    gap: 10px;
    align-items: center;
  }

  p {
    grid-area: words;
    overflow: hidden;
    line-height: 1.25;
  }

  .news {
    color: var(--ink-soft);
  }

  strong {
    display: block;
    color: var(--go);
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    grid-area: buttons;
    gap: 6px;
    justify-content: space-between;
  }

  section :global(button) {
    padding: 4px 10px;
    font-size: 0.95rem;
    white-space: nowrap;
  }

  @media (width < 760px) {
    section {
      --portrait: 44px;

      grid-template:
        'portrait idea buttons' 44px
        'words words words' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
      gap: 3px 8px;
      margin: 6px 6px 0;
      padding: 6px 8px 4px;
    }

    header {
      display: grid;
      gap: 0;
      align-content: center;
    }

    strong {
      display: inline;
    }

    div {
      flex-direction: row-reverse;
      gap: 4px;
    }

    section :global(button:not(.listen)) {
      flex-direction: column;
      gap: 0;
      padding: 0 6px;
      font-size: 0.72rem;
    }
  }

  :global([data-cued]) {
    z-index: 1;
    box-shadow:
      0 0 0 4px var(--brass),
      0 0 0 6px var(--warning) !important;
    animation: beckon 0.7s 12 alternate ease-in-out;
  }

  @keyframes beckon {
    to {
      scale: 0.95;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    :global([data-cued]) {
      animation: none;
    }
  }
</style>
