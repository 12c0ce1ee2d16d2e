// What a hand does to things on the table: picks them, carries, turns, sizes and reshapes them.

import type { Length, Point, Shape } from '../../api/types';
import type { TouchHandler, Touch } from '../../gestures/touch';
import {
  boxAround,
  clamp,
  distance,
  distanceToLeg,
  legs,
  minus,
  nearest,
  plus,
} from '../../table/geometry';
import { contains, course, extremes } from '../../table/shapes';
import { endsOf, middleOf, type Motion, moved, pointsOf, withPoints } from './reshaping';
import type { Thing } from './things';
import type { TableEditor } from './editor.svelte';

/** No piece is made smaller than this, lest it be lost. */
const SMALLEST: Length = 5_000;

/** Something in hand. Each move is reckoned from where it was picked up. */
export type Hold<To> = { move(to: To): void; cancel(): void };

export const spanOf = (shapes: Shape[]) => Math.max(...boxAround(shapes.flatMap(extremes)).span);

/** Takes hold of the chosen thing, and of whatever is joined to it. Its middle stays on the table. */
export function hold(editor: TableEditor, stroke: unknown = {}): Hold<Motion> {
  const { held, size, scale } = editor;
  const shapes = held.map(({ shape }) => shape);
  const [pivot, span] = [middleOf(shapes), spanOf(shapes) || SMALLEST];
  const move = ({ by = [0, 0], degrees = 0, factor = 1 }: Motion) => {
    const within = (axis: 0 | 1, side: Length) =>
      clamp(by[axis], Math.min(-pivot[axis], 0), Math.max(side - pivot[axis], 0));
    const motion = {
      by: [within(0, size.width), within(1, size.depth)] as Point,
      degrees,
      factor: clamp(factor, SMALLEST / span, Math.max((size.width + size.depth) / span, 1)),
    };
    editor.edit((file) => {
      for (const { put, shape, facing = 0 } of held) {
        put(file, moved(shape, pivot, motion), facing + degrees);
      }
    }, stroke);
  };
  return {
    move: (motion) => move({ ...motion, by: motion.by && scale.point(scale.pair(motion.by)) }),
    cancel: () => editor.abandon(stroke),
  };
}

/** The ends of the lines that are not in hand, which those in hand snap to. */
export function looseEnds(editor: TableEditor, inHand: Thing[] = []): Point[] {
  return editor.things.filter((it) => !inHand.includes(it)).flatMap(({ shape }) => endsOf(shape));
}

/** Takes hold of a corner of the chosen thing, or of a new one that is put in before it. */
export function holdCorner(
  editor: TableEditor,
  index: number,
  reach: Length,
  isNew = false,
): Hold<Point> {
  const { thing, held, scale } = editor;
  const [stroke, corner] = [{}, thing && !isNew && pointsOf(thing.shape)[index]];
  const ends = thing?.shape.type === 'strip' ? looseEnds(editor, held) : [];
  const move = (at: Point) => {
    const to = nearest(ends, (end) => distance(end, at), reach) ?? scale.snapped(at);
    editor.edit((file) => {
      for (const part of held) {
        const points = pointsOf(part.shape);
        const follow = (point: Point) => (corner && distance(point, corner) === 0 ? to : point);
        const next =
          part === thing ? points.toSpliced(index, isNew ? 0 : 1, to) : points.map(follow);
        part.put(file, withPoints(part.shape, next));
      }
    }, stroke);
  };
  return { move, cancel: () => editor.abandon(stroke) };
}

export function gapTo({ shape, men = [], sort }: Thing, at: Point): Length {
  // A zone lies under everything, so it is picked by its outline.
  if (sort !== 'zone' && contains(shape, at)) return 0;
  const rim = shape.type === 'strip' ? shape.width / 2 : 0;
  return Math.min(
    ...legs(course(shape)).map((leg) => distanceToLeg(at, leg) - rim),
    ...men.map((man) => distance(man.at, at) - man.radius),
  );
}

/** Men and markers before terrain, and small pieces before the big ones that they stand on. */
function thingAt({ things, thing }: TableEditor, { at, reach }: Touch): Thing | undefined {
  const near = things.filter((it) => gapTo(it, at) <= reach);
  const small = near.filter(({ sort }) => sort === 'unit' || sort === 'marker');
  const isHit = (it: Thing) => gapTo(it, at) <= (it.shape.type === 'strip' ? reach / 2 : 0);
  return (
    nearest(small, (it) => gapTo(it, at), reach) ??
    nearest(near.filter(isHit), (it) => spanOf([it.shape]), Infinity) ??
    nearest(near, (it) => gapTo(it, at), reach) ??
    (thing && contains(thing.shape, at) ? thing : undefined)
  );
}

/** A tap chooses, and a drag carries. A line that is carried near another's end joins it. */
export function arranging(editor: TableEditor): TouchHandler {
  return {
    tap: (touch) => editor.choose(thingAt(editor, touch)?.key ?? null),
    grab(start) {
      const isOnChosen = editor.thing && gapTo(editor.thing, start.at) <= 0;
      const thing = isOnChosen ? editor.thing : thingAt(editor, start);
      if (!thing) return null;
      editor.choose(thing.key);
      const [inHand, ends] = [hold(editor), looseEnds(editor, editor.held)];
      const joins = endsOf(thing.shape).flatMap((own) => ends.map((end) => minus(end, own)));
      const move = ({ at, reach }: Touch) => {
        const by = editor.scale.snapped(minus(at, start.at));
        inHand.move({ by: nearest(joins, (join) => distance(join, by), reach / 2) ?? by });
      };
      return { move, cancel: inHand.cancel };
    },
  };
}

/** The nearest place to `wanted` where a shape that is drawn round the origin would lie clear. */
export function clearPlace(
  editor: TableEditor,
  wanted: Point,
  radius: Length,
  step = radius,
): Point {
  const { width, depth } = editor.size;
  const ring = (nth: number) =>
    [0, 4, 1, 7, 3, 5, 2, 6].map((eighth) => {
      const angle = (eighth * Math.PI) / 4;
      return plus(wanted, [nth * step * Math.cos(angle), nth * step * Math.sin(angle)]);
    });
  const isClear = ([x, y]: Point) =>
    Math.min(x, y, width - x, depth - y) >= radius / 2 &&
    editor.things.every((it) => it.sort === 'zone' || gapTo(it, [x, y]) >= radius);
  return editor.scale.snapped(
    [wanted, ...[1, 2, 3, 4, 5, 6].flatMap(ring)].find(isClear) ?? wanted,
  );
}
