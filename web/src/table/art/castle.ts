// Castle walls, whole and breached, as attributes for SVG paths from the ground up.

import type { Point, Shape } from '../../api/types';
import { between, distance, type Leg, legs, minus, plus, times, turned } from '../geometry';
import { course, wobble } from '../shapes';
import { circle, mm, through } from '../svg';

export type Masonry = 'ramparts' | 'cracked' | 'gate' | 'open-gate';

type Stroke = {
  d: string;
  stroke: string;
  'stroke-width': number;
  'stroke-dasharray'?: string;
};

const [MORTAR, TIMBER, IRON] = ['#45433f', '#b57c3c', '#2e2c2b'];
/** The thickness of a wall that runs round a shape, rather than along a strip. */
const RING = 30_000;

const stroke = (d: string, stroke: string, width: number, dashes?: number[]): Stroke => ({
  d,
  stroke,
  'stroke-width': width,
  'stroke-dasharray': dashes?.join(' '),
});

export function masonry(shape: Shape, style: Masonry): Stroke[] {
  const width = shape.type === 'strip' ? shape.width : RING;
  const [line, w] = [course(shape), mm(width)];
  const d = through(line);
  switch (style) {
    case 'ramparts':
      return [
        ...ramparts(d, w, '#dedacf', '#aaa69b'),
        ...(shape.type === 'strip' ? line.flatMap((corner) => tower(corner, w)) : []),
      ];
    case 'cracked':
      return [
        ...ramparts(d, w, '#dcc8a0', '#b39c72'),
        ...legs(line).map((leg) => stroke(cracks(leg, width), '#33261a', w * 0.05)),
      ];
    case 'gate':
      return legs(line).flatMap((leg) => {
        const middle = between(...leg, 0.5);
        return leg.flatMap((hinge) => door([hinge, between(hinge, middle, 0.97)], w * 0.8));
      });
    case 'open-gate':
      return legs(line).flatMap(([a, b]) => {
        const leaf = turned(times(minus(b, a), Math.min(0.3, (1.6 * width) / distance(a, b))), 90);
        const clear = Math.min(0.3, (0.6 * width) / distance(a, b));
        const hinges = [between(a, b, clear), between(b, a, clear)];
        return hinges.flatMap((hinge) => door([hinge, plus(hinge, leaf)], w * 0.25));
      });
  }
}

/** A walk between two rows of battlements. */
function ramparts(d: string, w: number, merlon: string, walk: string): Stroke[] {
  return [
    stroke(d, MORTAR, w),
    stroke(d, '#77746c', w - 3),
    stroke(d, merlon, w - 3, [w * 0.3, w * 0.18]),
    stroke(d, MORTAR, w * 0.6),
    stroke(d, walk, w * 0.54),
    stroke(d, '#0002', w * 0.54, [1.2, w * 0.47]),
  ];
}

function tower([x, y]: Point, w: number): Stroke[] {
  const ring = (share: number) => circle(mm(x), -mm(y), w * share);
  const tooth = (Math.PI * w * 0.92) / 8;
  return [
    stroke(ring(0.3), MORTAR, w * 0.6),
    stroke(ring(0.46), '#77746c', w * 0.2),
    stroke(ring(0.46), '#ebe7dc', w * 0.2, [tooth * 0.62, tooth * 0.38]),
    stroke(ring(0.165), '#b8b4a9', w * 0.33),
  ];
}

function door(leaf: Leg, w: number): Stroke[] {
  const d = through(leaf);
  return [
    stroke(d, '#3d2510', w),
    stroke(d, TIMBER, w - 3, [9, 1.4]),
    stroke(d, IRON, w * 0.56),
    stroke(d, TIMBER, w * 0.36, [9, 1.4]),
  ];
}

/** Zigzags across a length of wall. */
function cracks([from, to]: Leg, width: number): string {
  const length = distance(from, to) || 1;
  const count = Math.min(Math.ceil(length / width), 60);
  const along = times(minus(to, from), width / length);
  return Array.from({ length: count }, (_, nth) => {
    const middle = between(from, to, (nth + 0.5) / count);
    const kink = (across: number, step: number) => {
      const aside = (step % 2 ? 0.22 : -0.22) * (0.3 + wobble(middle, step));
      return plus(middle, plus(times(turned(along, 90), across), times(along, aside)));
    };
    return through([-0.48, -0.22, 0, 0.2, 0.48].map(kink));
  }).join('');
}
