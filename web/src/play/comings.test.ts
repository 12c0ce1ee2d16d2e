import { expect, test } from 'vitest';
import { event } from '../api/fakeEvent';
import type { Battlefield, Change, Pose } from '../api/types';
import { comingsOf } from './comings';

const FIELD = {
  units: [{ name: 'Raiders', side: 0, returns: 2 }],
  figures: [{ unit: 0 }, { unit: 0 }],
} as Battlefield;

const both = (change: (figure: number) => Change) => event('', { changes: [0, 1].map(change) });
const placed = both((figure) => ({ type: 'place', figure, at: [0, 0], facing: 0 }));
const posed = (pose: Pose) => both((figure) => ({ type: 'pose', figure, pose }));

test('a wave that goes back in the box has not got away', () => {
  const { waves, away } = comingsOf(FIELD, [placed, posed('removed'), posed('boxed')]);
  expect([waves.get(0), away.size]).toEqual([1, 0]);
});

test('each wave is counted once, though on a real table it may never be boxed', () => {
  const log = [placed, posed('removed'), posed('boxed'), placed, posed('removed')];
  expect(comingsOf(FIELD, [...log, posed('standing')]).waves.get(0)).toBe(2);
});

test('those who leave have got away, unless that is taken back', () => {
  const log = [placed, posed('boxed')];
  expect([...comingsOf(FIELD, log).away]).toEqual([0, 1]);
  expect(comingsOf(FIELD, [...log, event('', { takes_back: 1 })]).away.size).toBe(0);
});
