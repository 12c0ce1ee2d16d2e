import type { Length, Point, Shape, Size } from '../../../api/types';
import {
  between,
  distance,
  heading,
  type Leg,
  legs,
  minus,
  plus,
  times,
  turned,
} from '../../geometry';
import { Mould, type XYZ } from '../mould';
import { placeOf } from '../space';
import { FaceBuilder } from './faces';

/** Somewhere to stand. */
export type Level = { shape: Shape; height: Length };

export type Tree = { at: Point; tall: Length };

/** The parts of one piece of terrain. */
export class TerrainParts {
  /** Where the rules measure heights, this is exactly the piece's shape, raised to its height. */
  readonly body: FaceBuilder;
  /** Studs, leaves and the like, which hide nobody. */
  readonly trimmings = new Mould(true);
  /** It is lifted off while anyone is indoors. */
  readonly roof = new FaceBuilder();
  readonly trees: Tree[] = [];
  readonly levels: Level[] = [];

  /** `waters` are the rivers and ponds on the same table. */
  constructor(
    private readonly size: Size,
    readonly waters: Shape[] = [],
  ) {
    this.body = new FaceBuilder(size);
  }

  /** The body is cut off at the table's edge, so nothing must be set on it beyond that. */
  holds([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x <= this.size.width && y <= this.size.depth;
  }
}

export const xyz = (at: Point, height: Length = 0): XYZ => placeOf(at, height).toArray();

/** Places about `gap` apart along a line, each with the turn that lays a model's x along it. */
export function spaced(line: Point[], gap: Length): { at: Point; turn: number }[] {
  return legs(line).flatMap((leg) => {
    const count = Math.min(Math.max(Math.round(distance(...leg) / gap), 1), 150);
    const turn = 90 - heading(...leg);
    return Array.from({ length: count }, (_, nth) => ({
      at: between(...leg, (nth + 0.5) / count),
      turn,
    }));
  });
}

/** The leg, moved so far to its left. */
export function beside([from, to]: Leg, by: Length): Leg {
  const step = turned(times(minus(to, from), by / (distance(from, to) || 1)), 90);
  return [plus(from, step), plus(to, step)];
}

/** A square-ended length of something, laid along a leg. */
export const slab = (leg: Leg, width: Length): Shape => ({
  type: 'polygon',
  corners: [...beside(leg, -width / 2), ...beside(leg, width / 2).toReversed()],
});
