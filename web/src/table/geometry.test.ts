import { expect, test } from 'vitest';
import type { Point, Shape } from '../api/types';
import { inWords } from './geometry';
import { contains, shrunk } from './shapes';

test('a length is rounded up, so that a hair over a limit reads as over it', () => {
  expect(inWords(300_000, 'cm')).toBe('30.0 cm');
  expect(inWords(300_001, 'cm')).toBe('30.1 cm');
  expect(inWords(6.5 * 25_400, 'in')).toBe('6.5 in');
});

test('a concave polygon does not contain its notch, and shrinks whichever way it winds', () => {
  const ell: Point[] = [
    [0, 0],
    [20, 0],
    [20, 10],
    [10, 10],
    [10, 20],
    [0, 20],
  ];
  for (const corners of [ell, ell.toReversed()]) {
    const shape: Shape = { type: 'polygon', corners };
    expect(contains(shape, [15, 15])).toBe(false);
    expect(contains(shape, [1, 15])).toBe(true);
    expect(contains(shrunk(shape, 2), [1, 15])).toBe(false);
    expect(contains(shrunk(shape, 2), [5, 15])).toBe(true);
  }
});
