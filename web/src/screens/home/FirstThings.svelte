<!-- @component The three things that most people come for: to play, to umpire real toys, and to carry on. -->
<script lang="ts">
  import { mdiBookmark, mdiDiceMultiple, mdiPlay } from '@mdi/js';
  import type { ScenarioCard } from '../../api/types';
  import { umpireOf } from '../../route.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import type { Saved } from './saved';
  import { Starter } from './starter.svelte';

  /** `first` is the battle to begin with, and `latest` the last unfinished one. */
  let { first, latest }: { first?: ScenarioCard; latest?: Saved } = $props();

  const starter = new Starter();
</script>

{#snippet face(icon: string, title: string, text: string)}
  <span class="icon"><Icon path={icon} size={34} /></span>
  <strong>{title}</strong>
  <span class="text">{text}</span>
{/snippet}

<nav aria-label="Begin">
  {#if first}
    <button class="primary" onclick={() => starter.start(first)}>
      {@render face(mdiPlay, 'Play', `${first.field.name}, against the recruit`)}
    </button>
  {/if}
  <a class="button umpire" href={umpireOf(null)}>
    {@render face(
      mdiDiceMultiple,
      'Umpire real toys',
      'Your soldiers and dice. Tinwar does the sums.',
    )}
  </a>
  <!-- Its place is kept, so that nothing moves under a finger when the saved games arrive. -->
  {#if latest}
    <a class="button latest" href={latest.address}>
      {@render face(mdiBookmark, 'Carry on', `with ${latest.name}`)}
    </a>
  {:else}
    <p>{@render face(mdiBookmark, 'Carry on', 'Your last battle will wait for you here.')}</p>
  {/if}
</nav>
{#if starter.problem}<p class="problem" role="alert">{starter.problem}</p>{/if}

<style>
  nav {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--gap);
  }

  nav > * {
    display: grid;
    grid-template: 'icon title' auto 'icon text' auto / auto minmax(0, 1fr);
    gap: 1px 12px;
    align-content: center;
    min-height: 84px;
    padding: 6px 12px 8px;
    border-radius: 14px;
    line-height: 1.15;
    text-align: left;
  }

  .icon {
    display: grid;
    grid-area: icon;
    place-items: center;
    align-self: center;
    width: 52px;
    height: 52px;
    border-radius: 50%;
    background: #0003;
  }

  strong {
    font: 700 1.35rem / 1.15 var(--display);
  }

  .primary strong {
    font-size: 1.8rem;
  }

  .text {
    max-height: 2.3em;
    overflow: hidden;
    font-size: 0.9rem;
    font-weight: 400;
  }

  .umpire,
  .latest {
    box-shadow: inset 0 -3px 0 #0003;
  }

  .umpire {
    border-color: #6b140f;
    background: #a8281d;
    color: #fff;
  }

  .latest {
    border-color: #a87a12;
    background: var(--brass);
  }

  nav p {
    border: 1px dashed var(--walnut-line);
    color: var(--line);
  }

  @media (orientation: landscape), (width >= 900px) {
    nav {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }

  /* Three across a phone's long side leave no room for an icon beside the words. */
  @media (orientation: landscape) and (width < 900px) {
    nav > * {
      grid-template: 'icon' 'title' 'text' / 100%;
      align-content: start;
      justify-items: center;
      padding-inline: 6px;
      text-align: center;
    }

    strong,
    .primary strong {
      font-size: 1.15rem;
    }

    .text {
      max-height: 3.45em;
    }
  }
</style>
