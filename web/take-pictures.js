// Takes the pictures in docs/pictures, from a Tinwar on port 7420 or at TINWAR_URL. It adds games
// to that Tinwar, so give it a --data-dir of its own.

import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const [DESK, PHONE] = [
  { width: 1280, height: 800 },
  { width: 390, height: 800 },
];
/** Each is a seeded battle between sergeants, taken over at a turn and played on to the first shot. */
const BATTLES = [
  { name: 'toys', id: 'first-skirmish', seed: 3, turn: 2 },
  { name: 'army-guy', id: 'flag-raid', seed: 3, turn: 3 },
  { name: 'small-wars', id: 'all-three-arms', seed: 3, turn: 3 },
  { name: 'ringmail', id: 'castle-siege', seed: 3, turn: 4 },
];

const executablePath = ['chromium-headless-shell', 'chromium']
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);
const browser = await chromium.launch({ executablePath });
const baseURL = process.env.TINWAR_URL ?? 'http://127.0.0.1:7420';
const page = await browser.newPage({ baseURL, viewport: PHONE, reducedMotion: 'reduce' });
const easel = await browser.newPage();

const post = async (path, data) => (await page.request.post(`/api/v1${path}`, { data })).json();
const ready = () => page.locator('aside[aria-busy=false]').waitFor();

async function tap(name) {
  // Any sooner, and it would be a double tap.
  await page.waitForTimeout(450);
  await page.getByRole('button', { name }).first().click();
}

async function press(name) {
  await tap(name);
  await ready();
}

async function snap() {
  await page.mouse.move(0, 0);
  await page.waitForTimeout(600);
  return (await page.screenshot()).toString('base64');
}

async function show(size, view) {
  await page.setViewportSize(size);
  await page.evaluate((view) => localStorage.setItem('tinwar.view', view), view);
  await page.reload();
  await ready();
  if (view === 'toys') await page.locator('canvas').first().waitFor();
  return snap();
}

/** Lays rows of screenshots out as one picture. */
async function save(name, rows, scale = 1, quality = 0.78) {
  const address = await easel.evaluate(
    async ({ rows, scale, quality }) => {
      const gap = rows.flat().length > 1 ? 16 : 0;
      const read = async (png) =>
        createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const images = await Promise.all(rows.map((row) => Promise.all(row.map(read))));
      const canvas = document.createElement('canvas');
      canvas.width = scale * images[0].reduce((sum, { width }) => sum + width + gap, -gap);
      canvas.height = scale * (images.length * (images[0][0].height + gap) - gap);
      const pen = canvas.getContext('2d');
      Object.assign(pen, { fillStyle: '#fbf4e2', imageSmoothingQuality: 'high' });
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.scale(scale, scale);
      for (const [row, some] of images.entries()) {
        let x = 0;
        for (const image of some) {
          pen.drawImage(image, x, row * (image.height + gap));
          x += image.width + gap;
        }
      }
      return canvas.toDataURL('image/webp', quality);
    },
    { rows, scale, quality },
  );
  const file = new URL(`../docs/pictures/${name}.webp`, import.meta.url);
  writeFileSync(file, address.split(',')[1], 'base64');
}

await page.goto('/');
await page.getByText('Learn to play').waitFor();
const phone = [await snap()];
await press('Wargames with Toy Soldiers');
while (!(await page.locator('button.point').isVisible())) {
  await page.waitForTimeout(450);
  await page.locator('[data-cued], button.point').waitFor();
  if (await page.locator('[data-cued]').isVisible()) await page.locator('[data-cued]').click();
  await ready();
}
phone.push(await snap());

const rows = [];
for (const { name, id, seed, turn } of BATTLES) {
  const game = { scenario: { type: 'built-in', id }, commanders: ['sergeant', 'sergeant'] };
  const fought = await post('/lab/replays', { game, changes: {}, seed, number: null });
  const commanders = ['person', 'sergeant'];
  const branch = await post(`/games/${fought.id}/branch`, { turn, commanders });
  await page.goto(`/#/game/${branch.id}`);
  await show(PHONE, 'map');
  while (!/^(Aim|Declare)$/.test((await page.locator('button.confirm').allInnerTexts()).join())) {
    await press('Hint');
    await press('Do that');
  }
  const row = [await show(DESK, 'toys'), await show(PHONE, 'toys')];
  if (name === 'toys') {
    await press('More');
    phone.push(row[1], await snap());
  }
  row.push(await show(DESK, 'map'), await show(PHONE, 'map'));
  await save(name, [[name === 'toys' ? row[0] : row[2]]]);
  rows.push(row);
}
await save('phone', [phone]);
await save('four-games', rows, 0.33, 0.5);

await page.setViewportSize(PHONE);
await page.goto('/#/umpire/first-skirmish');
await tap('Start');
await page.getByRole('figure').waitFor();
const umpire = [await snap()];
const question = page.getByRole('region', { name: 'The question' });
const forest = question.getByRole('checkbox', { name: 'Forest' });

/** Every squad stands to shoot, and any other question gets its first answer. */
async function answerUntil(wanted) {
  for (
    await page.waitForTimeout(600);
    !(await wanted.isVisible());
    await page.waitForTimeout(600)
  ) {
    const named = question.getByRole('button', { name: /^(Roll for us|It stands to shoot)/ });
    const any = question.getByRole('group', { name: /Answers|Go on/ }).getByRole('button');
    await ((await named.count()) ? named : any).first().click();
  }
}

await answerUntil(forest);
await forest.click();
umpire.push(await snap());
await answerUntil(question.getByRole('group', { name: 'Faces thrown' }));
await save('umpire', [[...umpire, await snap()]]);

await page.setViewportSize(DESK);
await page.goto('/#/toys/toy-soldiers');
for (const [name, count] of Object.entries({ Rifleman: 18, Tank: 2, Dinosaur: 1 })) {
  const box = page.getByRole('group', { name, exact: true }).getByLabel('How many');
  await box.fill(`${count}`);
  await box.press('Enter');
}
await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 0)));
await page.waitForTimeout(6000);
await save('toy-box', [[await snap()]]);

await page.goto('/#/build/two-bridges');
await tap('Goals');
await save('builder', [[await snap()]]);

const lost = {
  scenario: { type: 'built-in', id: 'first-skirmish' },
  commanders: ['rusher', 'sergeant'],
};
const { id } = await post('/lab/replays', { game: lost, changes: {}, seed: 1, number: null });
await page.goto(`/#/replay/${id}/review`);
await page.getByRole('button', { name: 'Show me' }).first().waitFor({ timeout: 120_000 });
await tap('Show me');
await save('review', [[await snap()]]);
await browser.close();
