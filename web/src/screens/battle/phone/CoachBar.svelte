<!-- @component A phone's header in a lesson: the coach, who reads aloud if he is tapped, and his words. -->
<script lang="ts">
  import { mdiVolumeHigh, mdiVolumeOff } from '@mdi/js';
  import type { Battle } from '../../../play/battle.svelte';
  import type { Lesson } from '../../../play/lesson.svelte';
  import Fitted from '../../../widgets/Fitted.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { wordsOf } from '../../lesson/coaching.svelte';
  import Portrait from '../../lesson/Portrait.svelte';
  import Stars from '../../lesson/Stars.svelte';
  import { voice } from '../../../widgets/voice.svelte';
  import MenuButton from '../MenuButton.svelte';

  let { battle, lesson }: { battle: Battle; lesson: Lesson } = $props();

  const said = $derived(wordsOf(battle, lesson, true));
</script>

<section class="card" aria-label="Your coach">
  <div class="portrait">
    {#if voice.able}
      <button
        class="quiet"
        aria-label="Read to me"
        aria-pressed={voice.wanted}
        onclick={() => (voice.wanted = !voice.wanted)}
      >
        <Portrait look={battle.looks(0)} />
        <span class="speaker">
          <Icon path={voice.wanted ? mdiVolumeHigh : mdiVolumeOff} size={14} />
        </span>
      </button>
    {:else}
      <Portrait look={battle.looks(0)} />
    {/if}
  </div>
  <header><Stars {lesson} size={15} /></header>
  <div class="words">
    <Fitted>
      <p role="status" class={{ news: !battle.draft }}>
        {#key said}<span>{said}</span>{/key}
        <!-- It is shown beside the buttons that it speaks of. -->
        <span class="unseen">{lesson.cue?.text}</span>
      </p>
    </Fitted>
  </div>
  <div class="menu"><MenuButton {battle} withHome /></div>
</section>

<style>
  section {
    --portrait: var(--touch);

    display: grid;
    grid-area: header;
    grid-template:
      'portrait idea menu' auto
      'portrait words menu' minmax(0, 1fr) / auto minmax(0, 1fr) auto;
    align-items: center;
    padding: 2px 0 2px 4px;
    border-radius: 0 0 14px 14px;
    box-shadow: none;
  }

  .portrait {
    grid-area: portrait;
    margin-right: 6px;
  }

  .portrait button {
    position: relative;
    display: flex;
    border: 0;
    background: none;
  }

  .speaker {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--ink-soft);
    color: #fff;
  }

  [aria-pressed='true'] .speaker {
    background: var(--go);
  }

  header {
    display: flex;
    grid-area: idea;
    gap: 0 8px;
    align-items: center;
    font-size: 0.9rem;

    :global(h2) {
      max-width: 100%;
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }

  .words {
    display: flex;
    grid-area: words;
    align-self: stretch;
  }

  p {
    line-height: 1.15;
  }

  .unseen {
    top: 0;
    left: 0;
    overflow: hidden;
  }

  .news {
    color: var(--ink-soft);
  }

  .menu {
    grid-area: menu;
  }

  /* His words need the line more. The panel has the stars too. */
  @media (orientation: portrait) and (height < 660px) {
    header {
      display: none;
    }
  }

  @media (orientation: landscape) {
    section {
      grid-template:
        'portrait idea menu' auto
        'words words words' 22dvh / auto minmax(0, 1fr) auto;
      border-bottom: 1px solid var(--line);
      border-radius: 0;
    }

    header {
      display: grid;
      grid-template-columns: 100%;
    }

    .words {
      padding: 0 4px 0 2px;
    }
  }
</style>
