// The room in the view: what is already there, and how much of it some words would hide.

import { type Camera, GUTTER, HEADROOM, type Pixel } from '../camera.svelte';
import { boxAround } from '../geometry';
import { type Man, shownRadius } from '../men';
import { crownOf } from './lay';

/** In pixels. */
export type Box = { at: Pixel; width: number; height: number };

/** Something in the view that words should not cover, and how much that would matter. */
export type Obstacle = Box & { worth: number };

const TOY_TOOLS = 250;

export const overlap = (a: Box, b: Box) =>
  Math.abs(a.at[0] - b.at[0]) < (a.width + b.width) / 2 &&
  Math.abs(a.at[1] - b.at[1]) < (a.height + b.height) / 2;

export const square = (at: Pixel, side: number): Box => ({ at, width: side, height: side });

export const worth = (worth: number, boxes: Box[]): Obstacle[] =>
  boxes.map(({ at, width, height }) => ({ at, width, height, worth }));

export const hiddenBy = (box: Box, taken: Obstacle[]) =>
  taken.reduce((sum, other) => sum + (overlap(box, other) ? other.worth : 0), 0);

/** The first of the places that hide least. */
export function roomiest(places: Box[], taken: Obstacle[]): Box | undefined {
  const hidden = places.map((place) => hiddenBy(place, taken));
  return places[hidden.indexOf(Math.min(...hidden))];
}

export const radiusInView = (man: Man, camera: Camera) =>
  shownRadius(man, camera.scale) * camera.lens.scaleAt(man.at);

/** A man from foot to crown, less the rim of his base. */
export function bodyOf(man: Man, camera: Camera): Box {
  const across = Math.max(1.4 * radiusInView(man, camera), 8);
  const { middle, span } = boxAround([camera.toScreen(man.at), crownOf(camera, man)]);
  return { at: middle, width: across, height: across + span[1] };
}

/** The buttons that lie over the view, and what is off its left side. */
export function bordersOf({ width, height, slanted }: Camera): Box[] {
  const column: Box = { at: [width - GUTTER / 2, height / 2], width: GUTTER, height };
  const row: Box = { at: [TOY_TOOLS / 2, HEADROOM / 2], width: TOY_TOOLS, height: HEADROOM };
  const off: Box = { at: [-width / 2 - 4, height / 2], width, height };
  return slanted ? [column, off, row] : [column, off];
}
