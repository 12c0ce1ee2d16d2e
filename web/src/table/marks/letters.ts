// Where each man's letter, lives and wound markers go, so as to cover no man and no other letter.

import type { FigureId, Mark } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { plus } from '../geometry';
import { livesLeft, type Man, onTable } from '../men';
import { crownOf } from './lay';
import { marksOf } from './marks';
import { type PixelBox, overlap, radiusInView } from './room';

export type Letter = PixelBox & { man: Man; picked: boolean; isCrowded: boolean };

/** In pixels. */
export const LETTER = 15;
const MARKER = 9;
const HEART = 17;
const DIGIT = 7;
/** Pixels across a base, below which letters would bury the men that they name. */
const LEAST = 7;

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

function widthOf(man: Man): number {
  const lives = livesLeft(man);
  const letter = man.tag === null ? 0 : DIGIT * (1 + man.tag.length);
  return letter + (lives === null ? 0 : HEART + DIGIT * `${lives}`.length) + MARKER * man.markers;
}

/** In a crowd a letter that has no room is left out, unless its man is picked alone or wounded. */
export function lettersOf(
  men: Man[],
  marks: Mark[],
  ready: FigureId[],
  obstacles: PixelBox[],
  camera: Camera,
): Letter[] {
  const ringed = marksOf(marks, 'ring').filter(({ tone }) => tone === 'good');
  const picked = (man: Man) => ringed.some(({ figure }) => figure === man.id);
  const isHurt = (man: Man) => man.markers > 0 || (livesLeft(man) ?? man.lives) < man.lives;
  const vital = (man: Man) => isHurt(man) || (picked(man) && ringed.length === 1);
  const shown = (man: Man) =>
    vital(man) || ready.includes(man.id) || 2 * man.radius * camera.scale >= LEAST;
  const taken = [...obstacles];

  return men
    .filter((man) => widthOf(man) > 0 && onTable(man) && shown(man))
    .sort((a, b) => Number(vital(b)) - Number(vital(a)))
    .flatMap((man) => {
      const width = widthOf(man);
      const radius = radiusInView(man, camera);
      const [across, down] = [radius + width / 2, radius + LETTER / 2];
      const places = AROUND.map(([x, y]): PixelBox => ({
        at: plus(y < 0 ? crownOf(camera, man) : camera.toScreen(man.at), [x * across, y * down]),
        width,
        height: LETTER - 1,
      }));
      const free = places.find((place) => !taken.some((box) => overlap(place, box)));
      const place = free ?? (vital(man) ? places[0] : undefined);
      if (!place) return [];
      taken.push(place);
      return { ...place, man, picked: picked(man), isCrowded: !free };
    });
}
