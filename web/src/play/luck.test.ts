import { expect, test } from 'vitest';
import type { Event } from '../api/types';
import { luckOf } from './luck';

const roll = (side: number, rolled: number) => ({ side, luck: { expected: 1, rolled } }) as Event;
const undo = (takes_back: number) => ({ side: 0, luck: null, takes_back }) as Event;

test('rolls that were taken back are not counted', () => {
  const log = [roll(0, 1), roll(0, 2), roll(1, 4), undo(2), roll(0, 8), roll(0, 16), undo(1)];
  expect([luckOf(0, log), luckOf(1, log)]).toEqual([
    { expected: 2, rolled: 9 },
    { expected: 0, rolled: 0 },
  ]);
  expect(luckOf(0, log.slice(0, 3)).rolled).toBe(3);
});
