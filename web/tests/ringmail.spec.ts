// Ringmail: picking men, secret orders, engines and spells. Any dice must pass.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PHONE, test } from './player';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const SORTIE = read('sortie.toml');
const SORCERY = read('sorcery.toml');
const FIFTY_POINTS = read('../../tests/data/ringmail.toml');
/** Lion's figures in Fifty Points, by id. */
const [ARCHER, FOOT, HORSE] = [1, 3, 12];
const DRAGON = 2;
/** Figures of Sorcery. */
const [SCOUT, GHOUL] = [1, 5];

test('First Joust is fought to its result', async ({ page, player }) => {
  await player.choose('First Joust');
  await player.play(player.button('Start'));
  while (!(await player.rematch.isVisible())) {
    if ((await player.phase.innerText()) === 'Move') {
      await player.play(player.button('Order the rest for me'));
      await player.play(player.confirm);
    } else {
      await player.play(player.finish);
    }
  }
  await expect(page.getByRole('dialog')).toContainText(/wins|draw/);
  await expect(player.log).toContainText('Removed: ');
});

test('men are picked by taps and by the lasso, and move once the orders are sealed', async ({
  page,
  player,
}) => {
  await player.start(FIFTY_POINTS);
  const picked = page.getByRole('group', { name: 'Picked' });
  const stands = () => Promise.all([ARCHER, FOOT, FOOT + 1, HORSE].map((id) => player.standOf(id)));
  const before = await stands();

  await player.play(await player.spotOf(FOOT));
  const orders = page.getByRole('region', { name: 'Your orders' });
  await expect(orders).toContainText('Infantry beat archers.');
  await expect(orders).toContainText('Infantry lose to cavalry.');
  await player.play(await player.spotOf(ARCHER));
  await expect(picked).toContainText(/Archer × 1\s*Infantry × 1/);
  await player.drag(await player.spotOf(ARCHER), await player.inches(42, 16));
  await player.play(player.confirm);

  await player.press(player.button('Fit the whole table'));
  await player.press(player.button('Lasso'));
  await player.play(await player.inches(18, 3));
  await player.play(await player.inches(34, 13));
  await expect(picked).toHaveText(/^\s*Cavalry × 5\s*Let go/);
  await player.play(player.button(/^Chase the infantry/));
  await player.play(player.confirm);
  expect(await stands()).toEqual(before);

  await player.play(player.finish);
  const moved = (await stands()).map((stand, index) => stand !== before[index]);
  expect(moved).toEqual([true, true, false, true]);
});

test('at one screen each side gives all its orders behind one cover', async ({ page, player }) => {
  await player.start(FIFTY_POINTS, 'Falcon');
  const paths = page.locator('.way');
  await player.play(player.button('I am Lion'));
  for (const unit of ['Bows', 'Horse']) {
    await player.play(player.button(unit));
    await player.play(player.button(/^Advance/));
    await player.play(player.confirm);
  }
  await expect(paths).toHaveCount(2 + 5);
  await player.play(player.finish);
  await expect(paths).toHaveCount(0);
  await player.play(player.button('I am Falcon'));
  await expect(paths).toHaveCount(0);
  await player.play(player.finish);
  await expect(player.log).toContainText("Lion sends Bows and Horse towards Falcon's");
  await expect(page.getByRole('dialog')).toContainText('Pass to');
});

test("a table's cell is found by its words, and changes the battle", async ({ page, player }) => {
  await player.open(FIFTY_POINTS.replace(/Lion|Falcon/g, 'The Grand Old Army of the $&'));
  await player.press(page.getByText(/^House rules/));
  await expect(page.getByLabel('Melee: archer against hero')).toBeHidden();
  await page.getByLabel('Find a house rule').fill('campaign');
  await expect(page.getByText('No rule has those words.')).toBeVisible();
  await page.getByLabel('Find a house rule').fill('infantry cavalry');
  await page.getByLabel('Melee: infantry against cavalry').selectOption('wins');
  await expect(page.getByText(/^House rules/)).toContainText('1 changed');
  await player.play(player.button('Start'));
  await player.play(player.button('Foot'));
  await expect(page.getByText('Infantry beat archers and cavalry.')).toBeVisible();
  // Long names keep clear of the phases.
  const phases = await page.getByRole('list', { name: 'Phases' }).boundingBox();
  const army = await page.locator('header .side').first().boundingBox();
  expect(army?.x).toBeGreaterThan((phases?.x ?? Infinity) + (phases?.width ?? 0));
});

test('lightning strikes, knights dispel and restore, and a gate is opened', async ({
  page,
  player,
}) => {
  const press = async (...names: (string | RegExp)[]) => {
    for (const name of names) await player.play(player.button(name));
  };
  await player.start(SORCERY, 'Shadow');
  await press('I am Sun');
  await expect(player.confirm).toBeHidden();
  await press('Knight: dispel', /^Infantryman/, 'Dispel');
  await press('I am Shadow', 'Sorcerer: lightning bolt', /^Infantryman/, 'Lightning bolt');
  await expect(player.figure(GHOUL)).toHaveCount(0);
  await expect(player.figure(SCOUT)).toHaveCount(0);

  await press('I am Shadow', 'Nobody moves');
  await press('I am Sun', 'Porter', /^To the gate/, 'Send them', 'Go!', 'I am Sun');
  await expect(player.button(/^Knight: /)).toHaveCount(0);
  await press('Paladin: restore', 'Restore', 'I am Shadow', 'Sorcerer: darkness', 'Darkness');
  await expect(player.log).toContainText('casts darkness');
  await expect(player.figure(SCOUT)).toBeAttached();

  await press('I am Shadow', 'Nobody moves', 'I am Sun', 'Open the gate', 'Open it', 'Go!');
  await expect(page.locator('[data-ruin=gate]')).toBeAttached();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a stone topples a wall, and a fireball is cast once', async ({ page, player }) => {
    await player.start(SORTIE);
    await player.play(player.button('Catapult'));
    await player.play(await player.inches(36, 50));
    await expect(page.getByText(/The chance of a breach is (100%|certain)/)).toBeVisible();
    const [west, east] = [await player.inches(35, 50), await player.inches(36, 50)];
    expect(east.x - west.x).toBeGreaterThan(14);
    await player.play(player.confirm);
    await player.pullUp();
    await player.play(player.button('Wizard: fireball'));
    await player.play(await player.spotOf(DRAGON));
    await player.play(player.confirm);

    await expect(player.log).toContainText('The wall comes down!');
    await expect(page.locator('[data-ruin=weak-wall]')).toBeAttached();
    await expect(player.log).toContainText('throws a fireball');
    await expect(player.figure(DRAGON)).toHaveCount(0);

    // From however far off, the knob leaves one man's ghost in sight.
    await player.play(player.button('Wizard'));
    await player.pullUp();
    await player.press(player.button('Fit the whole table'));
    await player.play(await player.inches(14, 31));
    const [ghost, knob] = [await player.inches(14, 31), await page.locator('.knob').boundingBox()];
    const { x, y, width } = knob ?? { ...ghost, width: 0 };
    const apart = Math.hypot(x + width / 2 - ghost.x, y + width / 2 - ghost.y);
    expect(apart - width / 2).toBeGreaterThan(8);
  });
});
