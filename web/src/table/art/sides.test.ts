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

test('a renamed side keeps the usual colour of its place, unless another is named after it', () => {
  const places = ['Green', 'Tan'].map((name) => ({ name, usual_name: name }));
  const [usual, renamed, taken] = [
    ['Green', 'Tan'],
    ['Knights', 'Socks'],
    ['Knights', 'Green'],
  ].map((names) =>
    looksOf(
      names.map((name) => ({ name })),
      places,
    ),
  );
  expect([renamed?.(0), renamed?.(1)]).toEqual([usual?.(0), usual?.(1)]);
  expect(taken?.(0)).toEqual(looks(['Red'])[0]);
});
