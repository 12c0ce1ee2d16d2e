import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Frames, type Quality } from './quality';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A device on which a frame takes so many milliseconds. It is asked for a run of `count`. */
function device(cost: (quality: Quality, nth: number) => number, count: number) {
  const drawn: Quality[] = [];
  let owed = 16;
  vi.stubGlobal('requestAnimationFrame', (run: () => void) => setTimeout(run, owed));
  const frames = new Frames((quality) => {
    owed = cost(quality, drawn.length);
    return drawn.push(quality) < count;
  });
  frames.ask();
  frames.ask();
  vi.runAllTimers();
  return drawn;
}

const BEST = { pixels: 2, shadows: true, fine: true };

test('a still table is drawn once, however often it is asked for', () => {
  expect(device(() => 16, 1)).toEqual([BEST]);
});

test('a quick device keeps its quality through the odd slow frame', () => {
  expect(device((_, nth) => (nth % 5 ? 16 : 900), 30)).toEqual(Array(30).fill(BEST));
});

test('a slow device drops quality until it keeps up, and draws finely once it is at rest', () => {
  const drawn = device(({ shadows }) => (shadows ? 120 : 30), 20);
  expect(drawn.slice(19)).toEqual([{ pixels: 1, shadows: false, fine: false }, BEST]);
});
