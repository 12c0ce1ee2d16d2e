// Photographs the toys of each built-in scenario for the home screen. A Tinwar must be running, as for `npm run dev`.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import which from 'which';

const FOLDER = new URL('src/screens/home/photographs/', import.meta.url);

const vite = await (await createServer({ root: import.meta.dirname })).listen();
const executablePath = ['chromium-headless-shell', 'chromium']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ baseURL: vite.resolvedUrls.local[0], deviceScaleFactor: 2 });
const { scenarios, lessons } = await (await page.request.get('/api/v1/catalogue')).json();
// Any page of Vite's will do to load the toys into.
await page.goto('/take-photographs.js');

const sittings = [
  ...lessons.map((card) => [card.id, { card, size: [560, 300], count: 4 }]),
  ...scenarios.map((card) => [card.id, { card, size: [320, 240], count: 3 }]),
  ...[0, 1].map((side) => [
    `masthead-${side}`,
    { card: scenarios[1], size: [360, 200], count: 3, cutOut: side },
  ]),
];
const pictures = await page.evaluate(async (sittings) => {
  const { photograph } = await import('/src/table/toys/photograph.ts');
  return sittings.map(([name, sitting]) => [name, photograph(sitting)]);
}, sittings);

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [name, address] of pictures)
  writeFileSync(new URL(`${name}.webp`, FOLDER), address.split(',')[1], 'base64');
await Promise.all([browser.close(), vite.close()]);
