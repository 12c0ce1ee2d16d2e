<!-- @component The gold ring on the spot that the coach means. A tap anywhere on it picks that very spot. -->
<script lang="ts">
  import { mdiHandPointingUp } from '@mdi/js';
  import { untrack } from 'svelte';
  import type { Battle } from '../../play/battle.svelte';
  import type { Lesson } from '../../play/lesson.svelte';
  import { menOf, nearestEnemies } from '../../play/marks';
  import type { Camera } from '../../table/camera.svelte';
  import Pin from '../../table/marks/Pin.svelte';
  import { onTable } from '../../table/men';
  import Icon from '../../widgets/Icon.svelte';
  import { ringWidth } from './grips';

  let { battle, lesson, camera }: { battle: Battle; lesson: Lesson; camera: Camera } = $props();

  const { cue, tip } = $derived(lesson);
  const at = $derived(cue?.type === 'point' ? cue.at : null);

  /** Pixels across a base, below which the men are too small to play with. */
  const SMALL = 13;
  const isListening = $derived(cue?.type === 'listen');

  // The coach speaks of both armies, so both are kept in view, whatever else the camera would do.
  // On a small screen, once he has spoken, the chosen men and their nearest enemies will do.
  $effect(() => {
    if (!tip || camera.width === 0) return;
    void [at, isListening, camera.slanted, camera.height];
    const frame = requestAnimationFrame(() => {
      const [chosen, all] = [menOf(battle.draft, battle.men), battle.men.filter(onTable)];
      const isSmall = lesson.base * camera.scaleFor(all.map((man) => man.at)) < SMALL;
      const isClose = isSmall && !isListening && chosen.length > 0;
      const men = isClose ? [...chosen, ...nearestEnemies(battle, 0, chosen)] : all;
      camera.halt();
      camera.show([...men.map((man) => man.at), ...untrack(() => tip.answer.points)], lesson.base);
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

{#if at && camera.eyeView.share === 0}
  <div>
    <Pin at={camera.toScreen(at)}>
      <button
        class="point"
        aria-label="The gold ring"
        style:width="{ringWidth(lesson, at, camera)}px"
        onclick={() => battle.draft?.pointAt(at)}
      >
        <span><Icon path={mdiHandPointingUp} size={40} /></span>
      </button>
    </Pin>
  </div>
{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    overflow: clip;
    pointer-events: none;
  }

  button {
    position: relative;
    aspect-ratio: 1;
    padding: 0;
    border: 6px solid #ffd23c;
    border-radius: 50%;
    background: #ffd23c26;
    box-shadow:
      0 0 0 2px #4a3000,
      inset 0 0 0 2px #4a3000,
      0 0 16px 4px #ffd23c99;
    pointer-events: auto;
  }

  span {
    position: absolute;
    top: 62%;
    left: 52%;
    display: flex;
    rotate: -25deg;
    color: #fff;
    stroke: var(--ink);
    stroke-width: 1.6;
    paint-order: stroke;
    animation: point 0.6s 14 alternate ease-in-out;
  }

  @keyframes point {
    to {
      translate: 5px 10px;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    span {
      animation: none;
    }
  }
</style>
