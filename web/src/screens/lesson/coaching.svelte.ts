import { untrack } from 'svelte';
import type { Battle } from '../../play/battle.svelte';
import type { Lesson } from '../../play/lesson.svelte';
import { statusOf } from '../../play/status';
import { light } from './light';
import { voice } from '../../widgets/voice.svelte';

/**
 * Begins each tip, reads it out and lights its control. Call it from a component.
 * `layout` reads whatever would draw the controls afresh.
 */
export function coach(battle: Battle, lesson: Lesson, layout: () => unknown) {
  const { draft } = $derived(battle);
  const { cue, line } = $derived(lesson);
  const task = $derived(cue?.text ?? '');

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
  $effect(() => {
    layout();
    return draft && !draft.asking && cue ? light(cue) : undefined;
  });
}

/** The coach's line, or else what is happening. */
export function wordsOf(battle: Battle, { line }: Lesson, brief = false): string {
  const isCutOff = battle.seats.some(({ dropped }) => dropped);
  return (!isCutOff && line) || statusOf(battle, brief).text;
}
