import type { Point } from '../../api/types';
import type { Battle } from '../../play/battle.svelte';
import type { AnswerDraft } from '../../play/draft.svelte';
import type { Lesson } from '../../play/lesson.svelte';
import type { Camera, Pixel } from '../../table/camera.svelte';
import { distance, minus, plus, times } from '../../table/geometry';
import { type PixelBox, square } from '../../table/marks/room';

/** In pixels. */
export const KNOB = 32;
const POINT = 20;

/** The knob keeps its size, so it hangs off the end of its stalk, where it can hide nobody. */
export function knobAt({ pivot }: AnswerDraft, at: Point, camera: Camera): Pixel {
  const [from, to] = [camera.toScreen(pivot ?? at), camera.toScreen(at)];
  return plus(to, times(minus(to, from), KNOB / 2 / (distance(from, to) || 1)));
}

/** Pixels across the coach's gold ring. */
export const ringWidth = ({ base }: Lesson, at: Point, camera: Camera) =>
  Math.max(2 * base * camera.lens.scaleAt(at), 54);

/** What the player is holding, or is asked to tap, which no words should lie under. */
export function gripsOf({ draft, lesson }: Battle, camera: Camera): PixelBox[] {
  const grips = (draft?.answer?.points ?? []).map((at) => square(camera.toScreen(at), POINT));
  if (draft?.knob) grips.push(square(knobAt(draft, draft.knob.at, camera), KNOB));
  if (lesson?.cue?.type === 'point') {
    const { at } = lesson.cue;
    grips.push(square(camera.toScreen(at), ringWidth(lesson, at, camera)));
  }
  return grips;
}
