// Where each man's letter and wound markers go, so as to cover no man and no other letter.

import type { Camera, Pixel } from '../camera.svelte';
import { boxAround, plus } from '../geometry';
import { type Man, shownRadius } from '../men';
import { crownOf } from './lay';
import { type Box, overlap } from './tags';

/** In pixels. */
export const LETTER = 15;
const MARKER = 9;

/** Directions from a man, best first. */
const AROUND: Pixel[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0.8, 0.8],
  [-0.8, 0.8],
  [0.8, -0.8],
  [-0.8, -0.8],
];

/** In a crowd a letter that has no room is left out, unless its man is `vital`. */
export function letter(men: Man[], vital: (man: Man) => boolean, camera: Camera) {
  const radiusOf = (man: Man) => shownRadius(man, camera.scale) * camera.lens.scaleAt(man.at);
  const taken = men.map((man): Box => {
    const across = 1.4 * radiusOf(man);
    const { middle, span } = boxAround([camera.toScreen(man.at), crownOf(camera, man)]);
    return { at: middle, width: across, height: across + span[1] };
  });

  return men
    .filter(({ tag, markers }) => tag !== null || markers > 0)
    .sort((a, b) => Number(vital(b)) - Number(vital(a)))
    .flatMap((man) => {
      const width = (man.tag === null ? 0 : 7 + 7 * man.tag.length) + MARKER * man.markers;
      const [across, down] = [radiusOf(man) + width / 2, radiusOf(man) + LETTER / 2];
      const places = AROUND.map(([x, y]): Box => ({
        at: plus(y < 0 ? crownOf(camera, man) : camera.toScreen(man.at), [x * across, y * down]),
        width,
        height: LETTER - 1,
      }));
      const free = places.find((place) => !taken.some((box) => overlap(place, box)));
      const place = free ?? (vital(man) ? places[0] : undefined);
      if (!place) return [];
      taken.push(place);
      return { man, at: place.at };
    });
}
