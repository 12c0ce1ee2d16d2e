import { expect, test } from 'vitest';
import { percent } from './percent';

test('only what is certain is shown as 0% or 100%', () => {
  const shares = [0, 0.001, 0.436, 0.995, 1];
  expect(shares.map((it) => percent(it))).toEqual(['0%', '1%', '44%', '99%', '100%']);
  expect(percent(0.99999, 1)).toBe('99.9%');
});
