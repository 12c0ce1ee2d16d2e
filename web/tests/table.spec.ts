// Touching the table: moving, measuring and looking.

import { expect } from '@playwright/test';
import { LOOKOUT, PHONE, RIFLEMAN, SCOUT, test } from './player';

test('the ruler measures from base edge to base edge', async ({ page, player }) => {
  await player.drill();
  await player.press(player.button('Ruler'));
  await player.press(await player.spotOf(SCOUT));
  await player.press(await player.spotOf(LOOKOUT));
  await expect(page.getByRole('status', { name: 'Ruler' })).toHaveText('67.5 cm');
});

test('tapping a squad steps its order', async ({ page, player }) => {
  await player.drill();
  const orders = page.getByRole('radiogroup', { name: 'Scouts' });
  await player.play(orders.getByRole('radio', { name: 'Move' }));
  await player.play(await player.spotOf(SCOUT));
  await expect(orders.getByRole('radio', { name: 'Shoot' })).toBeChecked();
});

test('a squad is dragged to a spot, and one man is adjusted', async ({ page, player }) => {
  await player.drill();
  await player.order(2);
  await player.drag(await player.spotOf(RIFLEMAN), await player.spotOf(RIFLEMAN, 10));
  await expect(player.button('Rifles')).toHaveAttribute('aria-pressed', 'true');
  await expect(player.confirm).toBeEnabled();

  await player.press(page.getByText('Adjust one at a time'));
  await player.press(player.button('1. Rifleman'));
  await player.play(await player.spotOf(RIFLEMAN, 50));
  await expect(page.getByRole('alert')).toBeVisible();
  await expect(player.confirm).toBeDisabled();
});

test('a planned move is not lost by finishing the phase', async ({ player }) => {
  await player.drill();
  await player.order(2);
  const stand = await player.standOf(SCOUT);
  await player.play(await player.spotOf(SCOUT, 10));
  await expect(player.status).toContainText('Press “Move” to confirm');
  await player.press(player.finish);
  await player.play(player.button('Yes: Move'));
  expect(await player.standOf(SCOUT)).not.toBe(stand);
});

test('enemy units are named on the table', async ({ page, player }) => {
  await player.drill();
  await expect(page.locator('[data-unit]').last()).toContainText('Guards');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a pinch with a squad chosen changes nothing', async ({ page, player }) => {
    await player.drill();
    await player.order(1);
    const [stand, log] = [await player.standOf(SCOUT), await player.log.innerText()];
    const { x, y } = await player.spotOf(SCOUT);
    const span = async () => (await player.spotOf(SCOUT)).y - (await player.spotOf(LOOKOUT)).y;
    const before = await span();

    const screen = await page.context().newCDPSession(page);
    const fingers = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...ups: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: ups.map((up, id) => ({ id, x, y: y - up })),
      });
    // The first finger lands on the squad and slips, as if to drag it, before the second arrives.
    await fingers('touchStart', 0);
    await fingers('touchMove', 30);
    await fingers('touchStart', 30, 70);
    for (const spread of [10, 20, 30]) await fingers('touchMove', 30 - spread, 70 + spread);
    await fingers('touchEnd');

    await expect.poll(span).toBeGreaterThan(before * 1.5);
    await player.ready();
    await expect(player.confirm).toHaveCount(0);
    await expect(player.status).toContainText('Tap where Scouts should go');
    expect([await player.standOf(SCOUT), await player.log.innerText()]).toEqual([stand, log]);
  });
});
