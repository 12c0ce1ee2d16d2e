import type { FigureId, Mark, Tone } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { distance, plus, turned } from '../geometry';
import { type Man, shownRadius } from '../men';
import { crownOf } from './lay';
import { marksOf } from './marks';

/** In pixels. */
export const SIGN = 14;

export type Sign = { figure: FigureId; tone: Tone; at: Pixel };

/** Each goes just ahead of a man, or over a toy's head. In a crowd one speaks for its like. */
export function signsOf(marks: Mark[], men: Man[], camera: Camera): Sign[] {
  const shown: Sign[] = [];
  for (const { figure, tone } of marksOf(marks, 'sign')) {
    const man = men[figure];
    if (!man) continue;
    const clear = shownRadius(man, camera.scale) * camera.scale * 1.5 + SIGN / 2;
    const at = camera.slanted
      ? plus(crownOf(camera, man), [0, -SIGN])
      : plus(camera.toScreen(man.at), turned([0, -clear], man.facing + camera.turn));
    const isSaid = shown.some((it) => it.tone === tone && distance(it.at, at) < 3 * SIGN);
    if (!isSaid) shown.push({ figure, tone, at });
  }
  return shown;
}
