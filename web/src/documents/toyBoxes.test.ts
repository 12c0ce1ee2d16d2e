import { expect, test } from 'vitest';
import type { ToyBoxView } from '../api/types';
import { entriesFor, shareOf } from './toyBoxes';

const USUAL = { rifleman: 12, bazooka: 1 };

function dealt(...shares: Record<string, number>[]) {
  const box = { cards: [{ kind: 'rifleman', origin: 'book' }], shares } as unknown as ToyBoxView;
  return [0, 1].map((side) => shareOf(box, side, USUAL));
}

test('counted armies take the place of the usual ones', () => {
  const shares = [{ rifleman: 4, tank: 1 }, { rifleman: 3 }] as Record<string, number>[];
  expect(dealt(...shares)).toEqual(shares);
});

test('a lone monster joins the usual army, whatever it is called', () => {
  expect(dealt({ constructor: 1 }, { constructor: 0 })).toEqual([
    { ...USUAL, constructor: 1 },
    undefined,
  ]);
});

test('a toy travels with those that it is like or names, and no others', () => {
  const entries = [
    { kind: 'big rex', like: 'dinosaur', beaten_by: ['hunter'] },
    { kind: 'hunter', like: 'sniper', beats: ['baby'] },
    { kind: 'baby', like: 'Big  Rex' },
    { kind: 'bus', like: 'jeep' },
  ];
  expect(entriesFor(['baby', 'tank'], entries)).toEqual(entries.slice(0, 3));
});
