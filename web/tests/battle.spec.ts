// Whole battles and turns, by each way of playing. The dice are real, so any result must pass.

import { expect, type Locator } from '@playwright/test';
import { PHONE, SCOUT, test } from './player';

test('the first order is two clicks from home', async ({ page, player }) => {
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'Start here First Skirmish' }));
  await player.play(player.button('Start'));
  await expect(player.status).toContainText('Green: Give each squad a secret order');
  await expect(player.confirm).toBeEnabled();
});

test('the starter is fought to its result by mouse, and then again', async ({ page, player }) => {
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'Start here First Skirmish' }));
  await player.play(player.button('Start'));
  const first = page.url();

  const deeds = await player.fightToTheEnd();
  expect(deeds).toEqual(expect.arrayContaining(['Move', 'Aim', 'Fire!']));
  await expect(page.getByRole('columnheader', { name: 'Hits expected' })).toBeVisible();

  await player.press(player.button('See the table'));
  await player.press(player.button('Show the result'));
  await player.press(player.rematch);
  await expect(page).not.toHaveURL(first);
  await expect(player.clock).toContainText('Turn 1 of');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a battle is fought to its result by touch', async ({ page, player }) => {
    await player.drill();
    const deeds = await player.fightToTheEnd();
    expect(deeds).toEqual(expect.arrayContaining(['Move', 'Aim', 'Fire!']));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test('Start is in view without scrolling', async ({ page, player }) => {
    await page.goto('/');
    await player.press(page.getByRole('link', { name: 'Start here First Skirmish' }));
    await expect(player.button('Start')).toBeInViewport({ ratio: 1 });
  });
});

test('a turn is played by keyboard alone', async ({ page, player }) => {
  async function key(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
    await player.ready();
  }
  async function tabTo(target: Locator) {
    while (!(await target.evaluate((it) => it === document.activeElement))) await key('Tab');
  }

  await player.drill();
  const start = await player.standOf(SCOUT);
  for (const [squad, order] of [
    ['Scouts', 'Move'],
    ['Rifles', 'Shoot'],
  ]) {
    const row = page.getByRole('radiogroup', { name: squad });
    await tabTo(row.getByRole('radio', { checked: true }));
    if (!(await row.getByRole('radio', { name: order }).isChecked())) await key('ArrowRight');
  }
  await tabTo(player.confirm);
  await key('Enter');

  await key('ArrowUp', 'ArrowUp', 'Enter');
  await key('Escape');
  await expect(player.confirm).toBeDisabled();
  await key('ArrowUp', 'Enter');
  await key('Enter');
  expect(await player.standOf(SCOUT)).not.toBe(start);

  for (const deed of ['Aim', 'Fire!']) {
    await expect(player.confirm).toHaveText(deed);
    await key('Enter');
  }
  // One turn's fire can, rarely, end the drill.
  await expect(player.clock.getByText('Turn 2 of').or(player.rematch)).toBeVisible();
});

test('a battle between computers is shown from its start, and can be skipped', async ({
  page,
  player,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  // With no frames drawn, the showing cannot end before it is skipped.
  await page.addInitScript(() => (window.requestAnimationFrame = () => 0));
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'Start here First Skirmish' }));
  await player.press(page.getByRole('region', { name: 'Green' }).getByRole('radio').nth(1));
  await player.press(player.button('Start'));
  await expect(player.clock).toContainText('Setting up');
  // The computers may still be playing, in which case there will be more to skip.
  await expect(async () => {
    if (await player.button('Skip').isVisible()) await player.press(player.button('Skip'));
    expect(await player.rematch.isVisible()).toBe(true);
  }).toPass();
});
