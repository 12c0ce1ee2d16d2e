import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { BuilderGame, Panorama } from '../src/api/types';
import { build, checked, exported, exportedText, read } from './building';
import { PHONE, test } from './player';

const expectNear = (found: number[] | null | undefined, wanted: number[]) =>
  expect(found).toEqual(wanted.map((count) => expect.closeTo(count, 0)));

test('every built-in scenario comes out of the builder as it went in', async ({ page, player }) => {
  for (const file of readdirSync('../scenarios').filter((name) => name.endsWith('.toml'))) {
    const id = file.replace('.toml', '');
    const original = await read(page, { type: 'built-in', id });
    await build(page, id, original.name);
    for (const tab of ['Armies', 'Goals', 'Battle']) await player.press(player.button(tab));
    expect(await exported(page, player), id).toEqual(original);
  }
});

test('a file for real toys keeps every line, and can be printed and tried', async ({
  page,
  player,
}) => {
  const text = readFileSync('tests/keep.toml', 'utf8');
  await page.goto('/#/build');
  await player.press(player.button('Menu'));
  await page.getByLabel('Open a file').setInputFiles('tests/keep.toml');
  await expect(page.locator('h1')).toContainText('The Keep');
  for (const name of ['Armies', 'Battle']) await player.play(player.button(name));
  expect(await exportedText(page, player)).toBe(text);

  await player.press(player.button('Is it fair?'));
  await expect(page.getByRole('dialog')).toContainText(/Playing|fair fight/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await player.press(player.button('Close'));
  for (const name of ['Menu', /Print/]) await player.press(player.button(name));
  await expect(page.frameLocator('iframe').locator('body')).toContainText('The Keep');
  for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);

  await player.play(page.getByRole('radio', { name: 'with real dice' }));
  expect(await exportedText(page, player)).toBe(text.replace('real-table', 'real-dice'));
  await player.press(player.button('Play'));
  await expect(page.getByRole('heading', { name: 'Set up the battle' })).toBeVisible();
  await expect(page.getByRole('radio', { name: 'with real dice' })).toBeChecked();

  await page.goBack();
  await checked(page);
  await player.press(player.button('Battle'));
  await page.getByLabel('Name', { exact: true }).fill('The Tower');
  await checked(page);
  await player.press(player.button('Is it fair?'));
  await player.press(page.getByRole('link', { name: 'See more in the lab' }));
  await expect(page.getByLabel('Scenario').locator(':checked')).toHaveText('The Tower (unsaved)');
});

test('a table is built by mouse, mended, saved and played', async ({ page, player }) => {
  await build(page, 'fireteams');
  await player.press(page.getByRole('radio', { name: 'Draw my own' }));
  await player.press(player.button('Building'));
  await player.drag(await player.inches(2, 24), await player.inches(6, 28));
  await page.getByLabel('Height').fill('5');
  await page.getByLabel('Height').press('Enter');

  // Tan's men are carried into it, which the server objects to, and then out again.
  await player.drag(await player.inches(18, 27), await player.inches(4, 26));
  await expect(page.locator('footer')).toContainText('Fireteam would be inside a building.');
  await expect(page.locator('.fault')).toHaveCount(1);
  await player.play(player.button('Undo'));
  await expect(page.locator('.fault')).toHaveCount(0);

  await player.press(player.button('Sight'));
  await player.press(await player.inches(18, 3));
  await expect(page.getByRole('status').filter({ hasText: 'From here' })).toBeVisible();
  await player.press(player.button('Sight'));

  await player.press(player.button('Battle'));
  await page.getByLabel('Name', { exact: true }).fill('Kitchen <b>floor</b>');
  await page.getByLabel('A man may share his shots').check();
  const { terrain, rules } = await exported(page, player);
  expect(terrain.at(-1)).toMatchObject({ kind: 'building', height: 5 });
  expectNear(terrain.at(-1)?.polygon?.flat(), [2, 24, 6, 24, 6, 28, 2, 28]);
  expect(rules).toEqual({ split_fire: true });

  await player.press(player.button('Save'));
  await expect(player.button('Saved')).toBeVisible();
  await player.choose('Kitchen <b>floor</b>');
  await player.play(player.button('Start'));
  await expect(page.locator('[data-figure]')).toHaveCount(10);
  await page.goto('/');
  await player.press(player.button('Delete Kitchen <b>floor</b>').first());
  await player.press(player.button('Delete'));
  await expect(page.getByRole('link', { name: 'Change Kitchen <b>floor</b>' })).toBeHidden();
});

test('the builder says when a lesson no longer fits', async ({ page, player }) => {
  await build(page, 'learn-toy-soldiers');
  for (const name of ['Armies', /Able squad/]) await player.press(player.button(name));
  await page.getByLabel('Name', { exact: true }).last().fill('Zebra squad');
  await expect(page.locator('footer')).toContainText('The lesson no longer fits');
  await player.play(player.button('Undo'));
  await expect(page.locator('footer')).not.toContainText('lesson');
});

test('in every game, a barrier across the table hides the far end', async ({ request }) => {
  const games: BuilderGame[] = await (await request.get('/api/v1/builder/games')).json();
  for (const { id, bare, card } of games) {
    const { width, depth } = bare.table;
    // In Toy Soldiers only a hill blocks the view (TS-9).
    const kind = id === 'toy-soldiers' ? 'hill' : 'building';
    const line = [0, width].map((x) => [x, depth / 2]);
    const scenario = { ...bare, terrain: [{ kind, line, width: depth / 10 }] };
    const data = { scenario, from: [card.field.size.width / 2, card.field.size.depth / 4] };
    const { rows }: Panorama = await (await request.post('/api/v1/builder/sight', { data })).json();
    const third = Math.floor(rows.length / 3);
    expect(new Set(rows.slice(0, third).join('')), id).toEqual(new Set('#'));
    expect(new Set(rows.slice(-third).join('')), id).toEqual(new Set('.'));
  }
});

test('a castle is laid and besieged by keyboard alone', async ({ page, player }) => {
  await build(page, 'first-joust');
  const { keyboard } = page;
  const use = async (name: string) => {
    const control = player.button(name).last();
    while (!(await control.evaluate((it) => it === document.activeElement))) {
      await keyboard.press('Tab');
    }
    await keyboard.press('Enter');
  };
  await use('Castle');
  const north = Number(await page.getByLabel('From the south').inputValue());
  for (const key of ['ArrowUp', 'ArrowUp', 'Shift+ArrowDown']) await keyboard.press(key);
  await expect(page.getByLabel('From the south')).toHaveValue(
    String(Number((north + 1.9).toFixed(2))),
  );
  for (const key of ['r', '+', 'Escape']) await keyboard.press(key);
  await use('Battle');
  await expect(page.getByLabel('How far archers shoot')).toBeAttached();
  await expect(page.getByLabel('Points to start a campaign with')).toHaveCount(0);
  await page.getByLabel('Objective').press('ArrowDown');
  await keyboard.press('ArrowDown');

  const { terrain, objective } = await exported(page, player);
  expect(objective).toMatchObject({ kind: 'siege', defender: 'Blue' });
  const walls = terrain.slice(4).map(({ line }) => line ?? []);
  expect(walls).toHaveLength(6);
  walls.forEach((line, nth) => expect(line[0]).toEqual(walls.at(nth - 1)?.at(-1)));
});

test('a photo is straightened under the table, and is sent nowhere', async ({ page, player }) => {
  await build(page, 'first-skirmish');
  const sizes: number[] = [];
  page.on('request', (request) => sizes.push(request.postData()?.length ?? 0));
  await player.press(player.button('Photo'));
  await page.getByLabel('Choose a photo').setInputFiles('../docs/pictures/army-guy.webp');
  await page.getByLabel('Table width').fill('140');
  await player.button('North-west corner').press('ArrowRight');
  await player.play(player.button('Use the photo'));
  const shape = await page.locator('[role=application] image').evaluate(async (shown) => {
    const image = Object.assign(new Image(), { src: shown.getAttribute('href') });
    await image.decode();
    return image.width / image.height;
  });
  expect(shape).toBeCloseTo(140 / 80);
  expect(Math.max(...sizes)).toBeLessThan(5000);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a surprise table and its choices outlast a reload and Back', async ({ page, player }) => {
    const shown = async () => {
      await page.locator('dialog [aria-busy=false]').waitFor();
      return page.getByRole('dialog').ariaSnapshot();
    };
    const open = () => player.press(page.getByRole('link', { name: 'Surprise me' }));
    await page.goto('/');
    await open();
    await page.getByRole('combobox', { name: 'Game' }).selectOption('Small Wars');
    await player.press(page.getByRole('group', { name: 'Wagon' }).getByLabel('More'));
    const before = await shown();
    await page.reload();
    expect(await shown()).toBe(before);
    await page.goBack();
    await open();
    expect(await shown()).toBe(before);
  });

  test('a surprise table is changed by touch, and a pinch moves nothing', async ({
    page,
    player,
  }) => {
    await page.goto('/');
    await player.press(page.getByRole('link', { name: 'Surprise me' }));
    await page.getByRole('combobox', { name: 'Game' }).selectOption('Small Wars');
    await player.press(page.getByRole('group', { name: 'Wagon' }).getByLabel('More'));
    await page.locator('dialog [aria-busy=false]').waitFor();
    await player.play(player.button('Change it'));
    const before = await exported(page, player);
    expect(before.side[1]?.unit.at(-1)?.figures).toEqual({ wagon: 1 });

    const [east = 0, north = 0] = before.side[0]?.unit[0]?.at ?? [];
    const [from, to] = [await player.inches(east, north), await player.inches(east, north + 9)];
    const device = await page.context().newCDPSession(page);
    const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...touchPoints: (typeof to)[]) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchStart', to, { x: to.x + 60, y: to.y });
    await touch('touchEnd');
    expect(await exported(page, player)).toEqual(before);

    await player.press(from);
    await player.play(page.getByRole('radio', { name: 'Column' }));
    expect((await exported(page, player)).side[0]?.unit[0]?.formation).toBe('column');
  });
});
