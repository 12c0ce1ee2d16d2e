import { expect, test } from 'vitest';
import type { Point, Shape } from '../../api/types';
import type { Blueprint } from '../../documents/tables';
import { resize } from './blueprint';
import { areInOrder, type Corners, perspective } from './photo';
import { extent, moved, simplified, stretched, untangled } from './reshaping';

const near = (point: Point) => point.map((count) => expect.closeTo(count));
const pairs = (...counts: number[]) =>
  counts.filter((_, nth) => nth % 2 === 0).map((x, nth): Point => [x, counts[2 * nth + 1] ?? 0]);

test('a table seen at a slant has its middle where its diagonals cross', () => {
  const corners = pairs(2, 0, 4, 0, 6, 4, 0, 4) as Corners;
  const seen = perspective(corners);
  expect([seen(0, 0), seen(1, 0), seen(1, 1), seen(0, 1)]).toEqual(corners.map(near));
  expect(seen(0.5, 0.5)).toEqual(near([3, 1]));
  expect([areInOrder(corners), areInOrder(corners.toReversed() as Corners)]).toEqual([true, false]);
});

test('an oblong that has been turned is still measured and stretched along its own sides', () => {
  const oblong: Shape = { type: 'polygon', corners: pairs(0, 0, 8, 0, 8, 2, 0, 2) };
  const turned = moved(oblong, [0, 0], { degrees: 30 });
  expect(extent(turned)).toEqual(near([8, 2]));
  expect(extent(stretched(turned, 1, 5))).toEqual(near([8, 5]));
});

test('a drawn line keeps its corners and loses its wobbles', () => {
  const path = pairs(0, 0, 5, 0.4, 10, 0, 9.7, 5, 10, 10);
  expect(simplified(path, 1)).toEqual(pairs(0, 0, 10, 0, 10, 10));
});

test('an outline that runs past its start is cut back', () => {
  const square = pairs(0, 0, 10, 0, 10, 10, 2, 10);
  expect(untangled([...square, [3, -2]])).toEqual(square);
});

test('on a table twice as wide, a fence keeps its length, and a river and a castle stretch', () => {
  // prettier-ignore
  const [before, after] = [
    [[[10, 10], [20, 10]], [[0, 30], [100, 30]], [[40, 60], [50, 60]], [[50, 60], [50, 70]]],
    [[[25, 5], [35, 5]], [[0, 15], [200, 15]], [[80, 30], [100, 30]], [[100, 30], [100, 35]]],
  ];
  const guard = { at: [45, 60] };
  const file = {
    table: { width: 100, depth: 80 },
    terrain: before.map((line) => ({ line })),
    objective: {},
    side: [{ unit: [guard] }],
  } as Blueprint;
  resize(file, 200, 40);
  expect(file.terrain.map(({ line }) => line)).toEqual(after);
  expect(guard.at).toEqual([90, 30]);
});
