import { expect, test } from 'vitest';
import { event as fakeEvent } from '../api/fakeEvent';
import type { Change, Event, Terrain, Token } from '../api/types';
import { after, during, emptyScene } from './scene';

const event = (parts: Partial<Event>) => fakeEvent('', parts);
const badge = (id: string, text: string): Token => ({
  id,
  mark: { type: 'badge', unit: 0, kind: '', text },
});
const place: Change = { type: 'place', figure: 0, at: [0, 0], facing: 0 };
const walk: Change = {
  type: 'walk',
  figure: 0,
  path: [
    [0, 0],
    [0, 10],
    [30, 10],
  ],
  facing: 45,
};
const deployed = after(emptyScene(1), event({ changes: [place] }));

test('a walk ends at the end of its path', () => {
  const { figures } = after(deployed, event({ changes: [walk] })).placement;
  expect(figures).toEqual([
    { at: [30, 10], facing: 45, pose: 'standing', markers: 0, captor: null },
  ]);
});

test('a walker keeps an even pace round a bend, and faces the way he goes', () => {
  const { figures } = during(deployed, event({ changes: [walk] }), 0.5).placement;
  expect(figures).toEqual([
    { at: [10, 10], facing: 90, pose: 'standing', markers: 0, captor: null },
  ]);
});

test('a token replaces the one with its id, and a sweep clears only older ones', () => {
  const two = after(deployed, event({ tokens: [badge('a', 'old'), badge('b', 'kept')] }));
  const tokens = [badge('a', 'new')];
  expect(after(two, event({ tokens })).tokens).toEqual([badge('b', 'kept'), ...tokens]);
  expect(after(two, event({ tokens, sweep: true })).tokens).toEqual(tokens);
});

test('markers and laid terrain outlast later changes', () => {
  const piece: Terrain = {
    kind: 'rock',
    shape: { type: 'disc', at: [5, 5], radius: 2 },
    height: 3,
  };
  const changes: Change[] = [
    { type: 'markers', figure: 0, markers: 2 },
    { type: 'lay', piece },
    walk,
  ];
  const { figures, terrain } = after(deployed, event({ changes })).placement;
  expect([figures[0]?.markers, terrain]).toEqual([2, [piece]]);
});

test('wounds stay on a figure who is set down again', () => {
  const changes: Change[] = [{ type: 'wounds', figure: 0, wounds: 2 }, walk, place];
  expect(after(deployed, event({ changes })).placement.figures[0]?.wounds).toBe(2);
});

test('an undo restores the scene', () => {
  const walked = after(deployed, event({ changes: [walk] }));
  expect(after(walked, event({ restore: deployed }))).toEqual(deployed);
});

test('a change to a figure that does not exist does nothing', () => {
  expect(after(deployed, event({ changes: [{ ...place, figure: 7 }] }))).toEqual(deployed);
});

test('a capture and a breach outlast later changes', () => {
  const changes: Change[] = [
    { type: 'capture', figure: 0, captor: 1 },
    { type: 'breach', piece: 3 },
    walk,
  ];
  const { figures, breached } = after(deployed, event({ changes })).placement;
  expect([figures[0]?.captor, breached]).toEqual([1, [3]]);
});
