// What the camera needs to know of a table whose toys stand up.

import type { Length, Point, Stature } from '../api/types';
import { distanceToLeg } from './geometry';
import type { Lens, Pixel } from './lens';
import type { Man } from './men';

/** A figure, ghost or prop, as something to touch. */
export type Upright = { at: Point; tall: Length; radius: Length };

export type Relief = {
  /** The heights at which marks can lie, highest first. */
  levels: Length[];
  floorAt(at: Point): Length;
  /** How high the feet of a figure would be. */
  footingAt(at: Point): Length;
  statureOf(man: Man): Stature;
  uprights(): Upright[];
};

/** The point of the ground that is seen at a pixel, be it on the felt or on a hill. */
export function groundAt(pixel: Pixel, lens: Lens, { levels, floorAt }: Relief): Point {
  const level = levels.find((height) => floorAt(lens.toTable(pixel, height)) >= height);
  return lens.toTable(pixel, level);
}

/** The foremost thing whose body is seen at a pixel. */
export function uprightAt(pixel: Pixel, lens: Lens, relief: Relief): Upright | undefined {
  const isTouched = ({ at, tall, radius }: Upright) => {
    const feet = relief.footingAt(at);
    const spine = [lens.toScreen(at, feet), lens.toScreen(at, feet + tall - radius / 2)] as const;
    return distanceToLeg(pixel, [...spine]) <= radius * lens.scaleAt(at, feet);
  };
  const touched = relief.uprights().filter(isTouched);
  return touched.sort((a, b) => lens.scaleAt(b.at) - lens.scaleAt(a.at))[0];
}
