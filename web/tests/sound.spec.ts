// Every sound is rendered offline, and measured.

import { expect, type Page } from '@playwright/test';
import { bugle, NOISES, strike, TUNES } from '../src/play/instruments';
import { test } from './server';

const RATE = 8000;

/** Five seconds of an instrument, which is sent to the page as its source. */
function rendered(page: Page, instrument: object, ...score: unknown[]): Promise<number[]> {
  return page
    .evaluate(
      `(async () => {
    const audio = new OfflineAudioContext(1, ${5 * RATE}, ${RATE});
    (${instrument})(audio, ...${JSON.stringify(score)});
    return JSON.stringify([...(await audio.startRendering()).getChannelData(0)]);
  })()`,
    )
    .then((samples) => JSON.parse(String(samples)));
}

const peak = (samples: number[]) => samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0);

test('each noise is heard, is not harsh, and soon stops', async ({ page }) => {
  for (const [name, knocks] of Object.entries(NOISES)) {
    const samples = await rendered(page, strike, knocks, 1);
    expect(peak(samples), name).toBeGreaterThan(0.05);
    expect(peak(samples), name).toBeLessThan(0.9);
    expect(peak(samples.slice(1.5 * RATE)), name).toBe(0);
  }
});

test('Taps opens G, G, C and goes on G, C, E', async ({ page }) => {
  const samples = await rendered(page, bugle, TUNES.get('taps'));
  const strength = (seconds: number, pitch: number) => {
    const heard = samples.slice(seconds * RATE, (seconds + 0.08) * RATE);
    const along = (wave: (angle: number) => number) =>
      heard.reduce((sum, it, nth) => sum + it * wave((2 * Math.PI * pitch * nth) / RATE), 0);
    return Math.hypot(along(Math.sin), along(Math.cos));
  };
  const scale = Object.entries({ G: 392, A: 440, B: 494, C: 523, D: 587, E: 659 });
  const noteAt = (seconds: number) =>
    scale.toSorted(([, a], [, b]) => strength(seconds, b) - strength(seconds, a))[0][0];
  expect([0.2, 0.54, 1, 1.9, 2.24, 3].map(noteAt).join('')).toBe('GGCGCE');
});
