// The table is drawn in millimetres with y running south: SVG's numbers are too coarse for micrometres.

import type { Length, Point } from '../api/types';

export const mm = (length: Length) => length / 1000;

const pair = ([x, y]: Point) => `${mm(x)} ${-mm(y)}`;

/** A transform that puts the origin at a point of the table. */
export const placed = (point: Point) => `translate(${pair(point)})`;

/** Path data through points of the table. */
export const through = (points: Point[]) => `M${points.map(pair).join('L')}`;

/** Path data for a circle, in the drawing's own units. */
export const circle = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;
