// All that surrounds the table: saves, undo, the rules and scenario files.

import { expect, type WebSocketRoute } from '@playwright/test';
import { DRILL, SCOUT, test } from './player';

test('a battle resumes where it was after a reload', async ({ page, player }) => {
  await player.drill();
  await player.order(2);
  await player.play(await player.spotOf(SCOUT, 10));
  await player.play(player.confirm);
  const state = () =>
    Promise.all([player.standOf(SCOUT), player.status.innerText(), player.log.innerText()]);
  const before = await state();

  await page.reload();
  await player.ready();
  expect(await state()).toEqual(before);

  const saved = page.locator(`a[href="${new URL(page.url()).hash}"]`);
  await player.press(page.getByRole('link', { name: 'Home' }));
  await player.press(page.locator('li', { has: saved }).getByRole('button'));
  await player.press(player.button('Delete'));
  await expect(saved).toHaveCount(0);
});

test('a dropped connection is reported, and mends itself', async ({ page, player }) => {
  let socket: WebSocketRoute | undefined;
  let online = true;
  await page.routeWebSocket(/live/, (opened) => {
    socket = opened;
    if (online) opened.connectToServer();
    else void opened.close();
  });
  await player.drill();
  await player.order(2);

  online = false;
  await socket?.close();
  await expect(player.status).toContainText('Connection lost');
  online = true;
  await expect(player.status).toContainText('Tap where');
});

test('undo takes a move back, and says why when it cannot', async ({ page, player }) => {
  await player.drill();
  await player.press(player.button('Undo'));
  await expect(page.getByRole('alert')).toContainText('nothing to take back');

  await player.order(2);
  const start = await player.standOf(SCOUT);
  await player.play(await player.spotOf(SCOUT, 10));
  await player.play(player.confirm);
  expect(await player.standOf(SCOUT)).not.toBe(start);
  await player.press(player.button('Undo'));
  await expect.poll(() => player.standOf(SCOUT)).toBe(start);
});

test('conceding asks first, and ends the battle', async ({ page, player }) => {
  await player.drill();
  for (const name of ['Menu', 'Concede…', 'Concede']) await player.press(player.button(name));
  await expect(page.getByRole('dialog', { name: 'Victory for Tan!' })).toBeVisible();
});

test('a log line opens its rule', async ({ page, player }) => {
  await player.drill();
  await player.order(2);
  await player.press(player.log.getByRole('button', { name: 'Read rule TS-4' }).first());
  await expect(page.getByRole('dialog').locator('#TS-4')).toBeInViewport();
});

test('the rules have pictures, which do not push a rule out of sight', async ({ page, player }) => {
  await player.drill();
  await player.press(page.getByRole('button', { name: 'Read rule TS-27' }).first());
  const pictures = page.getByRole('dialog').locator('article img[alt]');
  await expect(pictures).toHaveCount(3);
  for (const picture of await pictures.all())
    await expect(picture).toHaveJSProperty('naturalWidth', 480);
  await expect(page.getByRole('dialog').locator('#TS-27')).toBeInViewport();
});

test('the handicap gives a child more men', async ({ page, player }) => {
  await player.open(DRILL);
  const green = page.getByRole('region', { name: 'Green' });
  await player.press(green.getByRole('button', { name: 'Extra men' }));
  await player.play(player.button('Start'));
  expect(await page.locator('[data-side="0"]').count()).toBeGreaterThan(5);
  await expect(page.locator('[data-side="1"]')).toHaveCount(5);
});

test('markup in the names of a scenario file stays text', async ({ page, player }) => {
  await player.open(DRILL.replace(/name = "(\w+)"/g, 'name = "<img src=x>$1"'));
  await expect(page.getByRole('heading', { name: '<img src=x>Green' })).toBeVisible();
  await player.play(player.button('Start'));
  await player.order(2);
  await expect(page.getByRole('heading', { name: '<img src=x>Drill' })).toBeVisible();
  await expect(player.status).toContainText('<img src=x>Scouts');
  await expect(page.locator('img')).toHaveCount(0);
});

test('a faulty scenario file is refused with its line', async ({ page, player }) => {
  await player.open(DRILL.replace('width', 'widht'));
  await expect(page.getByRole('alert')).toContainText(/\b9\b/);
});

test('a screen is fetched when it is first opened, and tried again if that fails', async ({
  page,
  player,
}) => {
  const scripts: string[] = [];
  page.on(
    'request',
    (request) => request.resourceType() === 'script' && scripts.push(request.url()),
  );
  await player.drill();
  expect(scripts).toHaveLength(1);

  await page.route('**/*.js', (route) => route.abort());
  await page.goto('/#/odds');
  await expect(page.getByRole('alert')).toHaveText('This part of Tinwar did not load.');
  await page.unroute('**/*.js');
  await player.press(player.button('Try again'));
  await expect(page.getByRole('heading', { name: 'The odds' })).toBeVisible();
});
