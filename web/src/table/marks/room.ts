// The room in the view: what is already there, and how much of it some words would hide.

import type { Camera, Pixel } from '../camera.svelte';
import { boxAround } from '../geometry';
import { type Man, shownRadius } from '../men';
import { crownOf } from './lay';

/** In pixels. */
export type PixelBox = { at: Pixel; width: number; height: number };

/** Something in the view that words should not cover, and how much that would matter. */
export type Obstacle = PixelBox & { worth: number };

export const overlap = (a: PixelBox, b: PixelBox) =>
  Math.abs(a.at[0] - b.at[0]) < (a.width + b.width) / 2 &&
  Math.abs(a.at[1] - b.at[1]) < (a.height + b.height) / 2;

/** How far a pixel is from the edge of a box. */
export const gapTo = ({ at, width, height }: PixelBox, [x, y]: Pixel) =>
  Math.hypot(
    Math.max(Math.abs(x - at[0]) - width / 2, 0),
    Math.max(Math.abs(y - at[1]) - height / 2, 0),
  );

export const square = (at: Pixel, side: number): PixelBox => ({ at, width: side, height: side });

export const worth = (worth: number, boxes: PixelBox[]): Obstacle[] =>
  boxes.map(({ at, width, height }) => ({ at, width, height, worth }));

export const hiddenBy = (box: PixelBox, taken: Obstacle[]) =>
  taken.reduce((sum, other) => sum + (overlap(box, other) ? other.worth : 0), 0);

/** The first of the places that hide least. */
export function roomiest(places: PixelBox[], taken: Obstacle[]): PixelBox | undefined {
  const hidden = places.map((place) => hiddenBy(place, taken));
  return places[hidden.indexOf(Math.min(...hidden))];
}

export const radiusInView = (man: Man, camera: Camera) =>
  shownRadius(man, camera.scale) * camera.lens.scaleAt(man.at);

/** A man from foot to crown, less the rim of his base. */
export function bodyOf(man: Man, camera: Camera): PixelBox {
  const across = Math.max(1.4 * radiusInView(man, camera), 8);
  const { middle, span } = boxAround([camera.toScreen(man.at), crownOf(camera, man)]);
  return { at: middle, width: across, height: across + span[1] };
}

/** What is off each side of the view. */
export function bordersOf({ width, height }: Camera): PixelBox[] {
  return [-width / 2 - 4, 1.5 * width + 4].map((x) => ({ at: [x, height / 2], width, height }));
}
