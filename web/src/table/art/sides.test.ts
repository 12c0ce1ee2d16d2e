import { expect, test } from 'vitest';
import { looksOf } from './sides';

const looks = (names: string[]) => {
  const look = looksOf(names.map((name) => ({ name })));
  return names.map((_, side) => look(side));
};

test('sixteen sides all differ without colour', () => {
  const all = looks(Array.from({ length: 16 }, () => 'Green'));
  expect(new Set(all.map(({ base, style }) => base + style.split('--rim')[1])).size).toBe(16);
});

test('a side named after a colour gets it, even from a side listed earlier', () => {
  const [green] = looks(['Green']);
  const [pirates, , greens] = looks(['Pirates', 'Tan', 'The green army']);
  expect(greens?.style).toBe(green?.style);
  expect(pirates?.style).not.toBe(green?.style);
});
