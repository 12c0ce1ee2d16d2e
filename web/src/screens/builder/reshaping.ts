// Moving, turning and sizing shapes, and tidying a line that was drawn by hand.

import type { Length, Point, Shape } from '../../api/types';
import {
  boxAround,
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
} from '../../table/geometry';

export function pointsOf(shape: Shape): Point[] {
  return shape.type === 'disc' ? [shape.at] : shape.type === 'strip' ? shape.line : shape.corners;
}

export function withPoints(shape: Shape, points: Point[]): Shape {
  if (shape.type === 'disc') return { ...shape, at: points[0] ?? shape.at };
  return shape.type === 'strip' ? { ...shape, line: points } : { ...shape, corners: points };
}

/** The mean of the points, which turning leaves where it is. */
export function middleOf(shapes: Shape[]): Point {
  const points = shapes.flatMap(pointsOf);
  return times(points.reduce(plus, [0, 0]), 1 / points.length);
}

/** Turned clockwise and grown about a pivot, and then slid. */
export type Motion = { by?: Point; degrees?: number; factor?: number };

export function moved(shape: Shape, pivot: Point, motion: Motion): Shape {
  const { by = [0, 0], degrees = 0, factor = 1 } = motion;
  const carry = (at: Point) =>
    plus(plus(pivot, by), times(turned(minus(at, pivot), -degrees), factor));
  const carried = withPoints(shape, pointsOf(shape).map(carry));
  return carried.type === 'disc' ? { ...carried, radius: carried.radius * factor } : carried;
}

/** The way that a shape's length is measured: along the first side of an oblong, or else east. */
function lie(shape: Shape): number {
  const [first, second, ...rest] = pointsOf(shape);
  return first && second && rest.length === 2 ? heading(first, second) - 90 : 0;
}

/** Its length and breadth. */
export function extent(shape: Shape): Point {
  if (shape.type === 'disc') return [2 * shape.radius, 2 * shape.radius];
  if (shape.type === 'strip') return [pathLength(shape.line), shape.width];
  return boxAround(shape.corners.map((corner) => turned(corner, lie(shape)))).span;
}

export function stretched(shape: Shape, axis: 0 | 1, to: Length): Shape {
  const [pivot, factor] = [middleOf([shape]), to / (extent(shape)[axis] || to)];
  if (shape.type !== 'polygon') return moved(shape, pivot, { factor });
  const stretch = (corner: Point) => {
    const [x, y] = turned(minus(corner, pivot), lie(shape));
    return plus(pivot, turned(axis === 0 ? [x * factor, y] : [x, y * factor], -lie(shape)));
  };
  return withPoints(shape, shape.corners.map(stretch));
}

export function endsOf(shape: Shape): Point[] {
  return shape.type === 'strip' ? [...shape.line.slice(0, 1), ...shape.line.slice(-1)] : [];
}

/** The fewest of a path's points that keep within `slack` of it. */
export function simplified(path: Point[], slack: Length): Point[] {
  const [first, last] = [path[0], path.at(-1)];
  if (!first || !last || path.length < 3) return path;
  const gaps = path.map((point) => distanceToLeg(point, [first, last]));
  const widest = Math.max(...gaps);
  if (widest <= slack) return distance(first, last) > 0 ? [first, last] : [first];
  const bend = gaps.indexOf(widest);
  const [before, after] = [path.slice(0, bend + 1), path.slice(bend)];
  return [...simplified(before, slack).slice(0, -1), ...simplified(after, slack)];
}

function cross([a, b]: Leg, [c, d]: Leg): boolean {
  const side = (from: Point, to: Point, at: Point) =>
    Math.sign((to[0] - from[0]) * (at[1] - from[1]) - (to[1] - from[1]) * (at[0] - from[0]));
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

/** A hand that draws round something runs on past where it began. This drops the overrun. */
export function untangled(corners: Point[]): Point[] {
  const sides = legs([...corners, ...corners.slice(0, 1)]);
  const isTangled = sides.some((one) => sides.some((other) => cross(one, other)));
  return isTangled && corners.length > 3 ? untangled(corners.slice(0, -1)) : corners;
}
