// The details that make a flat piece of terrain look solid, as attributes for SVG elements.

import type { Length, Point, Shape } from '../../api/types';
import { between, boxAround, clamp, distance, heading, legs, minus, plus } from '../geometry';
import { course, extremes, girth, scattered, shrunk, wobble } from '../shapes';
import { mm, placed, through } from '../svg';
import type { Strewing } from './coats';

/** A great forest gets bigger trees rather than more than about this many, to stay cheap to draw. */
const MOST_STREWN = 150;
/** The heading of the lamp. */
const LIGHT = -35;

export function strew(shape: Shape, { drawing, mm: apart, colours }: Strewing, finest: Length) {
  const { span } = boxAround(extremes(shape));
  const crowded = Math.min(Math.sqrt((span[0] * span[1]) / MOST_STREWN), 2 * girth(shape));
  const snug = (shape.type === 'strip' ? 1.6 : 0.7) * girth(shape);
  const gap = Math.max(clamp(snug, 12_000, apart * 1000), crowded, Math.min(finest, girth(shape)));
  if (gap < finest / 2) return [];
  return scattered(shrunk(shape, Math.min(gap * 0.3, girth(shape) / 2)), gap).map((at) => ({
    href: `#${drawing}`,
    transform: `${placed(at)} scale(${(mm(gap) / 20) * (1 + 0.35 * wobble(at, 2))})`,
    color: colours[Math.floor(wobble(at, 3) * colours.length)],
  }));
}

/** A toy brick's studs: in rows if it has four corners, and otherwise wherever they fit. */
export function studs(shape: Shape, finest: Length) {
  const { span } = boxAround(extremes(shape));
  const pitch = Math.max(
    Math.min(22_000, 2 * girth(shape)),
    Math.sqrt((span[0] * span[1]) / MOST_STREWN),
  );
  if (pitch < finest / 2) return [];
  const steps = (from: Point, to: Point) => {
    const count = clamp(Math.round(distance(from, to) / pitch), 1, MOST_STREWN);
    return Array.from({ length: count }, (_, step) => between(from, to, (step + 0.5) / count));
  };
  const [a, b, c, d, more] = shape.type === 'polygon' ? shape.corners : [];
  const places =
    a && b && c && d && !more && distance(plus(a, c), plus(b, d)) < pitch / 4
      ? steps(a, b).flatMap((start) => steps(start, plus(start, minus(d, a))))
      : scattered(shrunk(shape, Math.min(pitch * 0.4, girth(shape) * 0.9)), pitch);
  return places.map((at) => ({
    href: '#stud',
    transform: `${placed(at)} scale(${mm(pitch) / 21})`,
  }));
}

/** The slopes of a roof, each lit by the way that it looks. An open one shows the men inside. */
export function roof(shape: Shape, open: boolean) {
  if (shape.type === 'strip') return [];
  const ridges = legs(course(shrunk(shape, girth(shape) * (open ? 0.5 : 1))));
  return legs(course(shape)).map((eave, index) => {
    const ridge = ridges[index] ?? eave;
    const looks = heading(between(...ridge, 0.5), between(...eave, 0.5));
    const light = Math.cos(((looks - LIGHT) * Math.PI) / 180);
    return {
      d: through([...eave, ridge[1], ridge[0]]),
      fill: light > 0 ? '#ffd9a8' : '#000',
      opacity: Math.abs(light) * 0.28,
    };
  });
}
