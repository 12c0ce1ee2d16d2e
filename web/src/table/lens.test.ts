import { expect, test } from 'vitest';
import type { Point } from '../api/types';
import { boxAround, cornersOf } from './geometry';
import { Lens, type View } from './lens';
import { groundAt, type Relief, uprightAt } from './relief';

const MAP: View = {
  middle: [500_000, 400_000],
  rise: 0,
  scale: 0.001,
  turn: 0,
  tilt: 0,
  focal: Infinity,
};
const SLANT: View = { ...MAP, tilt: 60, focal: 1000 };
const near = (point: number[], digits = 3) => point.map((it) => expect.closeTo(it, digits));

test('the map is a plan, on which height makes no difference', () => {
  expect(new Lens(MAP, [400, 300]).toScreen([600_000, 450_000], 90_000)).toEqual(near([500, 250]));
  const turned = new Lens({ ...MAP, turn: 90 }, [400, 300]);
  expect(turned.toScreen([600_000, 400_000])).toEqual(near([400, 400]));
});

test('a slanted lens finds the point that it drew, at any height', () => {
  const lens = new Lens({ ...SLANT, turn: 130 }, [400, 300]);
  for (const height of [0, 50_000]) {
    const point: Point = [730_000, 120_000];
    expect(lens.toTable(lens.toScreen(point, height), height)).toEqual(near(point));
  }
});

test('ground behind the camera is drawn below the view, and not in the sky', () => {
  expect(new Lens(SLANT, [400, 300]).toScreen([500_000, -9_000_000])[1]).toBeGreaterThan(600);
});

test('a framed table fills the view one way, and is centred', () => {
  const corners = cornersOf({ width: 1_500_000, depth: 1_000_000 });
  const framing = new Lens(SLANT, [400, 300]).framing(corners, [800, 600]);
  const lens = new Lens({ ...SLANT, ...framing }, [400, 300]);
  const { middle, span } = boxAround(corners.map((corner) => lens.toScreen(corner)));
  expect([...middle, span[0]]).toEqual(near([400, 300, 800], 0));
});

test('a touch falls on the top of a hill, or on the foremost man whose body is under it', () => {
  const lens = new Lens(SLANT, [400, 300]);
  const floorAt = ([x]: Point) => (x > 600_000 ? 50_000 : 0);
  const file = [420_000, 400_000].map((y) => ({
    at: [500_000, y] as Point,
    tall: 40_000,
    radius: 8000,
  }));
  const relief: Relief = {
    levels: [50_000],
    floorAt,
    footingAt: floorAt,
    statureOf: () => ({ eye: 0, tall: 0 }),
    uprights: () => file,
  };
  expect(groundAt(lens.toScreen([700_000, 400_000], 50_000), lens, relief)).toEqual(
    near([700_000, 400_000]),
  );
  expect(uprightAt(lens.toScreen([500_000, 400_000], 30_000), lens, relief)).toBe(file[1]);
  expect(uprightAt(lens.toScreen([500_000, 420_000], 38_000), lens, relief)).toBe(file[0]);
  expect(uprightAt(lens.toScreen([530_000, 400_000]), lens, relief)).toBeUndefined();
});
