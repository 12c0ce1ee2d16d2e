// What drawing and tapping need to know about a shape.

import type { Length, Point, Shape } from '../api/types';
import {
  along,
  boxAround,
  clamp,
  distance,
  distanceToLeg,
  heading,
  type Leg,
  legs,
  minus,
  pathLength,
  plus,
  times,
  turned,
} from './geometry';

export const closed = (corners: Point[]) => [...corners, ...corners.slice(0, 1)];

/** Positive when the corners wind anticlockwise. */
function signedArea(corners: Point[]): number {
  return legs(closed(corners)).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0) / 2;
}

/** The line that a fence would follow: down the middle of a strip, or round anything else. */
export function course(shape: Shape): Point[] {
  if (shape.type === 'strip') return shape.line;
  if (shape.type === 'polygon') return closed(shape.corners);
  const spoke = (index: number) => plus(shape.at, turned([shape.radius, 0], index * 15));
  return Array.from({ length: 25 }, (_, index) => spoke(index));
}

/** Rings that wind anticlockwise and together cover the shape, true to within `slack`. */
export function outlines(shape: Shape, slack: Length = 50): Point[][] {
  if (shape.type === 'polygon') {
    return [signedArea(shape.corners) < 0 ? shape.corners.toReversed() : shape.corners];
  }
  const radius = girth(shape);
  const steps = clamp(Math.ceil(Math.PI * Math.sqrt(radius / (8 * slack))), 4, 150);
  const half = (at: Point, from: number) =>
    Array.from({ length: steps + 1 }, (_, step) =>
      plus(at, turned([radius, 0], from + (180 * step) / steps)),
    );
  if (shape.type === 'disc') return [[0, 180].flatMap((from) => half(shape.at, from).slice(1))];
  return legs(shape.line).map(([from, to]) => [
    ...half(to, -heading(from, to)),
    ...half(from, 180 - heading(from, to)),
  ]);
}

/** Points whose box holds the whole shape. */
export function extremes(shape: Shape): Point[] {
  if (shape.type !== 'strip') return course(shape);
  const half: Point = [shape.width / 2, shape.width / 2];
  return shape.line.flatMap((point) => [minus(point, half), plus(point, half)]);
}

export function contains(shape: Shape, point: Point): boolean {
  if (shape.type === 'disc') return distance(shape.at, point) <= shape.radius;
  const sides = legs(course(shape));
  if (shape.type === 'strip') {
    return sides.some((leg) => distanceToLeg(point, leg) <= shape.width / 2);
  }
  const [x, y] = point;
  const crossed = ([a, b]: Leg) =>
    a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
  return sides.filter(crossed).length % 2 === 1;
}

/** Roughly how far it is from the shape's edge to its middle. */
export function girth(shape: Shape): Length {
  if (shape.type === 'disc') return shape.radius;
  if (shape.type === 'strip') return shape.width / 2;
  return (1.5 * Math.abs(signedArea(shape.corners))) / pathLength(course(shape));
}

/** The shape with its edge moved inwards. Good enough for art, while `by` is under its girth. */
export function shrunk(shape: Shape, by: Length): Shape {
  if (shape.type === 'disc') return { ...shape, radius: Math.max(shape.radius - by, 0) };
  if (shape.type === 'strip') return { ...shape, width: Math.max(shape.width - 2 * by, 0) };
  const quarter = 90 * Math.sign(signedArea(shape.corners));
  const inwards = legs(course(shape)).map(([from, to]) =>
    turned(times(minus(to, from), 1 / (distance(from, to) || 1)), quarter),
  );
  const corners = shape.corners.map((corner, index) => {
    const [before = [0, 0], after = [0, 0]] = [inwards.at(index - 1), inwards[index]];
    // The floor keeps a sharp corner from shooting across the shape.
    const mitre = Math.max(1 + before[0] * after[0] + before[1] * after[1], 0.5);
    return plus(corner, times(plus(before, after), by / mitre));
  });
  return { type: 'polygon', corners };
}

/** The heading of the shape's longest side, which planks and studs line up with. */
export function grain(shape: Shape): number {
  const [longest] = legs(course(shape)).sort((a, b) => distance(...b) - distance(...a));
  return longest ? heading(...longest) : 0;
}

/** Looks random, but is the same at every drawing. From 0 to 1. */
export function wobble([x, y]: Point, salt = 0): number {
  return Math.abs(Math.sin(x * 0.0129 + y * 0.0782 + salt) * 43758.5453) % 1;
}

/** Points about `gap` apart all over the shape, in staggered and untidy rows, or down a thin strip. */
export function scattered(shape: Shape, gap: Length): Point[] {
  if (shape.type === 'strip' && shape.width < gap) {
    const steps = Math.ceil(pathLength(shape.line) / (gap * 0.8)) || 1;
    const shares = Array.from({ length: steps + 1 }, (_, step) => Math.min(step / steps, 0.999));
    return shares.map((share) => along(shape.line, share)?.at).filter((at) => at !== undefined);
  }
  const { least, most, middle } = boxAround(extremes(shape));
  const points: Point[] = [];
  for (let y = most[1] - gap / 4, row = 0; y > least[1]; y -= gap * 0.87, row++) {
    for (let x = least[0] + (row % 2 ? 0.7 : 0.2) * gap; x < most[0]; x += gap) {
      points.push(plus([x, y], times([wobble([x, y]) - 0.5, wobble([x, y], 1) - 0.5], gap / 2.5)));
    }
  }
  const inside = points.filter((point) => contains(shape, point));
  return inside.length > 0 ? inside : [middle].filter((point) => contains(shape, point));
}
