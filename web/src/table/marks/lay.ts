// Lays marks on the table as the camera sees it, flat or slanted, as SVG in the view's pixels.

import type { Length, Point, Shape, Size } from '../../api/types';
import type { Camera, Pixel } from '../camera.svelte';
import { between, clamp, cornersOf, distance, heading, type Leg, legs, plus } from '../geometry';
import type { Man } from '../men';
import { closed, outlines } from '../shapes';

/** The height at which shots fly. */
export const CHEST: Length = 30_000;
/** A mark is bent to the ground at about this interval. */
const STEP: Length = 8_000;

export const joined = (pixels: Pixel[]) =>
  `M${pixels.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

/** A transform that puts the origin at a pixel. */
export const pinned = ([x, y]: Pixel) => `translate(${x} ${y})`;

/** The same, with up pointing away from another pixel. */
export const pointing = (from: Pixel, to: Pixel) =>
  `${pinned(to)} rotate(${180 - heading(from, to)})`;

/** A line that follows the ground, over any hills. */
export function trail({ lens, relief }: Camera, points: Point[]): string {
  const steps = relief ? stepped(points) : points;
  return joined(steps.map((point) => lens.toScreen(point, relief?.floorAt(point))));
}

/** A straight line, so far above the feet of those at its ends. */
export function taut({ lens, relief }: Camera, from: Point, to: Point, height = 0): string {
  if (!relief) return joined([lens.toScreen(from), lens.toScreen(to)]);
  const [start, end] = [relief.footingAt(from), relief.footingAt(to)];
  // One end may be behind the camera, so its part in front is found by steps.
  const step = (_: unknown, nth: number) =>
    lens.toScreen(between(from, to, nth / 16), height + start + ((end - start) * nth) / 16);
  return joined(Array.from({ length: 17 }, step));
}

export const patch = (camera: Camera, shape: Shape) =>
  outlines(shape)
    .map((ring) => trail(camera, closed(ring)))
    .join('');

/** The whole table. */
export const cloth = (camera: Camera, size: Size) => trail(camera, closed(cornersOf(size)));

/** A level ring round the feet of whoever stands there. */
export function hoop({ lens, relief }: Camera, at: Point, radius: Length): string {
  const [ring = []] = outlines({ type: 'disc', at, radius });
  const feet = relief?.footingAt(at);
  return `${joined(ring.map((point) => lens.toScreen(point, feet)))}Z`;
}

/** Something thrown, part of the way along. The map shows height as a lift away from its shadow. */
export function aloft({ lens, relief }: Camera, leg: Leg, share: number, height: Length): Pixel {
  const over = between(...leg, share);
  const lift = height * lens.view.scale;
  if (!relief) return plus(lens.toScreen(over), [0.35 * lift, -lift]);
  const [start, end] = [relief.footingAt(leg[0]) + CHEST, relief.footingAt(leg[1]) + CHEST / 4];
  return lens.toScreen(over, start + (end - start) * share + height);
}

/** The top of a man's head. */
export const crownOf = (camera: Camera, man: Man) =>
  camera.toScreen(man.at, camera.relief?.statureOf(man).tall);

function stepped(points: Point[]): Point[] {
  const steps = (leg: Leg) => {
    const count = clamp(Math.round(distance(...leg) / STEP), 1, 120);
    return Array.from({ length: count }, (_, step) => between(...leg, (step + 1) / count));
  };
  return [...points.slice(0, 1), ...legs(points).flatMap(steps)];
}
