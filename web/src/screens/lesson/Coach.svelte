<!-- @component In a lesson, in place of the status line: one idea, and the one thing to do next. -->
<script lang="ts">
  import {
    mdiAccountVoice,
    mdiArrowRightBold,
    mdiHandPointingUp,
    mdiStar,
    mdiStarOutline,
  } from '@mdi/js';
  import { untrack } from 'svelte';
  import type { Battle } from '../../play/battle.svelte';
  import { HINT } from '../../play/draft.svelte';
  import type { Lesson } from '../../play/lesson.svelte';
  import { statusOf } from '../../play/status';
  import Icon from '../../widgets/Icon.svelte';
  import { light } from './light';
  import Portrait from './Portrait.svelte';
  import { voice } from './voice.svelte';

  let { battle, lesson }: { battle: Battle; lesson: Lesson } = $props();

  const { draft } = $derived(battle);
  const { cue, line, idea, ideas, stars } = $derived(lesson);
  const isCutOff = $derived(battle.seats.some(({ dropped }) => dropped));
  const said = $derived((!isCutOff && line) || statusOf(battle).text);
  const task = $derived(cue?.text ?? '');
  const step = $derived(cue?.type);

  $effect.pre(() => {
    if (draft) untrack(() => lesson.begin(draft));
  });

  $effect(() => {
    if (!line) return;
    voice.say(line);
    return () => voice.hush();
  });

  $effect(() => voice.say(task));

  // A preview that comes in draws the panel afresh.
  $effect(() => (draft && !draft.asking && cue ? light(cue) : undefined));
</script>

<section class="card" aria-label="Your coach">
  <Portrait look={battle.looks(0)} />
  <header>
    <h2>{ideas[idea] ?? 'The end'}</h2>
    <span role="img" aria-label="{stars.length} of {ideas.length} ideas done">
      {#each ideas, place}
        <Icon path={stars.includes(place) ? mdiStar : mdiStarOutline} size={20} />
      {/each}
    </span>
  </header>
  <p role="status" class={{ news: !draft }}>
    {#key said}<span>{said}</span>{/key}
    <strong>{task}</strong>
  </p>
  <div>
    {#if step === 'listen'}
      <button class="primary listen" onclick={() => lesson.next()}>
        Next <Icon path={mdiArrowRightBold} size={20} />
      </button>
    {:else if draft && !draft.asked.prompt.query}
      <button
        disabled={step === 'confirm' || step === 'finish'}
        onclick={() => (cue ? lesson.show() : draft.choose(HINT))}
      >
        <Icon path={mdiHandPointingUp} size={20} /> Show me
      </button>
    {/if}
    {#if voice.able}
      <button aria-pressed={voice.wanted} onclick={() => (voice.wanted = !voice.wanted)}>
        <Icon path={mdiAccountVoice} size={20} /> Read to me
      </button>
    {/if}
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
    color: var(--warning);
  }

  h2 {
    font-size: 0.9em;
  }

  header span {
    display: flex;
    color: #b57d00;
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

  button {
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

    h2 {
      max-height: 2.2em;
      overflow: hidden;
      font-size: 0.85rem;
      line-height: 1.1;
    }

    header span :global(svg) {
      width: 16px;
      height: 16px;
    }

    strong {
      display: inline;
    }

    div {
      flex-direction: row-reverse;
      gap: 4px;
    }

    button:not(.listen) {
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
