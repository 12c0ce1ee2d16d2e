// Points and paths on the table, in micrometres.

import type { Length, Measure, Point, Size } from '../api/types';

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const distance = (a: Point, b: Point): Length => Math.hypot(...minus(a, b));
export const between = (a: Point, b: Point, share: number): Point =>
  plus(a, times(minus(b, a), share));
export const clamp = (value: number, least: number, most: number) =>
  Math.min(Math.max(value, least), most);

/** Degrees clockwise from north. */
export const heading = (from: Point, to: Point) => (Math.atan2(...minus(to, from)) * 180) / Math.PI;

/** The same turn, as at most 180 degrees either way. */
export const shortestTurn = (degrees: number) => degrees - 360 * Math.round(degrees / 360);

/** Turns anticlockwise about the origin. */
export function turned([x, y]: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
}

export type Leg = [from: Point, to: Point];

export function legs(path: Point[]): Leg[] {
  return path.slice(1).map((to, index) => [path[index] ?? to, to]);
}

export function pathLength(path: Point[]): Length {
  return legs(path).reduce((sum, leg) => sum + distance(...leg), 0);
}

/** Where a walker is, and which way he faces, part of the way along a path that has a length. */
export function along(path: Point[], share: number): { at: Point; facing: number } | null {
  let left = pathLength(path) * share;
  for (const leg of legs(path)) {
    const length = distance(...leg);
    if (length > 0 && left <= length) {
      return { at: between(...leg, left / length), facing: heading(...leg) };
    }
    left -= length;
  }
  return null;
}

export function distanceToLeg(point: Point, [from, to]: Leg): Length {
  const [leg, offset] = [minus(to, from), minus(point, from)];
  const share = (leg[0] * offset[0] + leg[1] * offset[1]) / (leg[0] ** 2 + leg[1] ** 2 || 1);
  return distance(point, between(from, to, clamp(share, 0, 1)));
}

export const cornersOf = ({ width, depth }: Size): Point[] => [
  [0, 0],
  [width, 0],
  [width, depth],
  [0, depth],
];

export type Bounds = { least: Point; most: Point; middle: Point; span: Point };

export function boxAround(points: Point[]): Bounds {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const least: Point = [Math.min(...xs), Math.min(...ys)];
  const most: Point = [Math.max(...xs), Math.max(...ys)];
  return { least, most, middle: between(least, most, 0.5), span: minus(most, least) };
}

/** The thing with the smallest gap, if any is within `reach`. */
export function nearest<T>(things: T[], gap: (thing: T) => number, reach: number): T | undefined {
  let found: T | undefined;
  for (const thing of things) {
    if (gap(thing) <= reach) [found, reach] = [thing, gap(thing)];
  }
  return found;
}

export const ONE: Record<Measure, Length> = { cm: 10_000, in: 25_400 };

/** A height as a scenario would give it: "0.75 in". */
export const heightInWords = (height: Length, measure: Measure) =>
  `${Number((height / ONE[measure]).toFixed(2))} ${measure}`;

/** Rounded up, so that a length which reads as within a limit is within it. */
export function inWords(length: Length, measure: Measure): string {
  const tenths = Math.ceil(Math.round(length) / (ONE[measure] / 10));
  return `${(tenths / 10).toFixed(1)} ${measure}`;
}
