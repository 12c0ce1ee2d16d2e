<!-- @component A lesson for each game, started in one tap. -->
<script lang="ts">
  import { mdiPlay, mdiStar } from '@mdi/js';
  import type { ScenarioCard } from '../../api/types';
  import Icon from '../../widgets/Icon.svelte';
  import { learned } from '../lesson/course';
  import Cover from './Cover.svelte';
  import { Starter } from './starter.svelte';
  import HomeSection from './HomeSection.svelte';

  let { lessons }: { lessons: ScenarioCard[] } = $props();

  const starter = new Starter();
</script>

<HomeSection title="Learn to play" note="New here? Pick a game, and a coach will show you how.">
  <ul>
    {#each lessons as lesson (lesson.id)}
      <li>
        <button class="card" onclick={() => starter.start(lesson)}>
          <Cover card={lesson} />
          <strong>{lesson.field.game}</strong>
          <span class="about">{lesson.field.description}</span>
          {#if learned.has(lesson)}
            <span class="go won"><Icon path={mdiStar} /> Learned!</span>
          {:else}
            <span class="go primary"><Icon path={mdiPlay} /> Learn in 5 minutes</span>
          {/if}
        </button>
      </li>
    {/each}
  </ul>
  {#if starter.problem}<p class="problem" role="alert">{starter.problem}</p>{/if}
</HomeSection>

<style>
  ul {
    display: grid;
    grid-template-columns: var(--columns);
    gap: var(--gap);
  }

  button {
    --shape: 28 / 15;

    display: grid;
    grid-template: auto auto 1fr auto / 100%;
    gap: 6px;
    align-items: start;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    border: 4px solid var(--paper);
    text-align: left;
  }

  button:hover {
    border-color: var(--brass);
  }

  strong,
  .about {
    padding: 0 8px;
  }

  strong {
    font: 700 clamp(1rem, 1.4vw, 1.1rem) / 1.15 var(--display);
  }

  .about {
    font-weight: 400;
    line-height: 1.3;
  }

  .go {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    min-height: var(--touch);
    margin: 2px 4px 4px;
    border-radius: 10px;
  }

  .won {
    background: var(--brass);
  }

  @media (width < 600px) {
    .about,
    .go {
      font-size: 0.85rem;
    }

    .go {
      gap: 0;
      margin: 0;
      letter-spacing: -0.02em;
      text-align: center;
    }

    .primary :global(svg) {
      display: none;
    }
  }
</style>
