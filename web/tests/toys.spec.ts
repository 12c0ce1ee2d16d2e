// The toy table. Toys are found by their colours in the picture, as a player would find them.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { DRILL, PARADE, PHONE, type Player, RANGE, test } from './player';

const JOUST = readFileSync(new URL('../../scenarios/first-joust.toml', import.meta.url), 'utf8');

// WebGL may be in software, where every pixel counts.
test.use({ viewport: { width: 800, height: 520 } });
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    localStorage.setItem('tinwar.plain-toys', 'yes');
    // No frame seems slow, so the picture is the same on any machine.
    performance.now = () => 0;
  }),
);

const shortened = (scenario: string, turns: number) =>
  scenario.replace(/turn_limit = \d+/, `turn_limit = ${turns}`);

const HUES = { green: [100, 150], red: [-12, 12], pane: [59, 61] };

/** The box round the pixels of one hue among the toys, within some shares of the view. */
async function seen(page: Page, hue: keyof typeof HUES, across = [0, 1], below = 0) {
  const search = ([[least, most], [from, to, below]]: number[][]) => {
    const toys = document.querySelectorAll('canvas')[1];
    if (!toys) return null;
    const [{ width, height }, view] = [toys, toys.getBoundingClientRect()];
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    pen?.drawImage(toys, 0, 0);
    const data = pen?.getImageData(0, 0, width, height).data ?? [];
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel + 3] < 255) continue;
      const [r, g, b] = data.slice(4 * pixel, 4 * pixel + 3);
      const [x, y] = [(pixel % width) / width, Math.floor(pixel / width) / height];
      const hue = (Math.atan2(Math.sqrt(3) * (g - b), 2 * r - g - b) * 180) / Math.PI;
      const vivid = Math.min(r, g, b) < 0.5 * Math.max(r, g, b);
      if (!vivid || hue < least || hue > most || x < from || x > to || y < below) continue;
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
    const [wide, high] = [(right - left) * view.width, (bottom - top) * view.height];
    const [x, y] = [view.left + left * view.width, view.top + top * view.height];
    return wide >= 0 && { x: x + wide / 2, y: y + high / 2, wide, high };
  };
  // Two frames see out any that is being drawn.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  const box = await (
    await page.waitForFunction(search, [HUES[hue], [...across, below]])
  ).jsonValue();
  if (!box) throw new Error(`Nothing is ${hue}.`);
  return box;
}

async function showToys(player: Player) {
  await player.press(player.button('Show the toys in 3D'));
  await player.canvases.last().waitFor();
}

async function start(player: Player, scenario: string, second?: string) {
  await player.start(scenario, second);
  await showToys(player);
}

/** Lets the sergeant answer whatever is left, pressing the buttons without waiting for frames. */
async function playOut(page: Page, player: Player) {
  while (!(await player.rematch.isVisible())) {
    await player.button('Hint').dispatchEvent('click');
    await player.ready();
    await player.confirm.dispatchEvent('click');
    await player.ready();
  }
  await expect(page.locator('canvas')).toHaveCount(2);
}

test('the toys are fetched on demand, remembered, and give way to the map if they are lost', async ({
  page,
  player,
}) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await player.drill();
  await expect(player.figure(0)).toBeVisible();
  expect(fetched.join()).not.toContain('ToyTable');
  await showToys(player);
  expect(fetched.join()).toContain('ToyTable');

  await page.reload();
  await seen(page, 'green');
  await expect(player.figure(0)).toHaveCount(0);

  // Nothing is drawn until something changes.
  const frames = await page.evaluateHandle(() => {
    const frames = { drawn: 0 };
    const { clear } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.clear = function (buffers) {
      frames.drawn++;
      clear.call(this, buffers);
    };
    return frames;
  });
  await player.press(player.button('Mute the toys'));
  await seen(page, 'green');
  expect(await frames.jsonValue()).toEqual({ drawn: 0 });
  await player.press(player.button('Walk round the table'));
  await expect.poll(() => frames.evaluate(({ drawn }) => drawn)).toBeGreaterThan(0);

  await page
    .locator('canvas')
    .last()
    .evaluate((toys: HTMLCanvasElement) => {
      toys.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    });
  await expect(page.getByRole('alert')).toContainText('here is the map');
  await expect(player.figure(0)).toBeVisible();
});

test('without WebGL the map stays, and the game goes on', async ({ page, player }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.drill();
  await player.press(player.button('Show the toys in 3D'));
  await expect(page.getByRole('alert')).toContainText('here is the map');
  await expect(player.figure(0)).toBeVisible();
  await player.play(player.confirm);
  await expect(player.phase).not.toHaveText('Orders');
  await player.press(page.getByRole('alert').filter({ hasText: 'map' }).getByRole('button'));
  expect(await page.evaluate(() => localStorage.getItem('tinwar.view'))).toBe('map');
});

test('Army Guy by keyboard: from his eye, half of a man in half cover is seen', async ({
  page,
  player,
}) => {
  await start(player, shortened(RANGE, 2), 'Tan');
  while (!/^Green.*shoot/.test(await player.status.innerText())) {
    const holds = await player.button('Hold fire').isVisible();
    if (holds) await player.button('Hold fire').press('Enter');
    await player.ready();
    await (holds ? player.confirm : player.finish).press('Enter');
    await player.ready();
  }
  await player.button('Rifleman A').press('Enter');
  await expect(page.getByRole('img', { name: /half cover/ })).toBeVisible();
  await player.button('Look from here').press('Enter');

  // His eye is 1.4 in up and 12 in off. The wall is 0.75 in high, and its far side 11.2 in off.
  const hidden = 1.4 - (0.65 * 12) / 11.2;
  const pane = await seen(page, 'pane');
  expect(pane.high / pane.wide).toBeCloseTo((1.5 - hidden) / 0.75, 1);

  await page.keyboard.press('ArrowRight');
  expect((await seen(page, 'pane')).x).toBeLessThan(pane.x - 40);
  await page.keyboard.press('Escape');
  await expect(player.button('Look from here')).toHaveAttribute('aria-pressed', 'false');
  await player.confirm.press('Enter');
  await expect(player.log).toContainText("Green declares: A at Tan's Rifleman A");
  await playOut(page, player);
});

test('Small Wars by mouse: a unit is picked up by its men and put down', async ({
  page,
  player,
}) => {
  await start(player, shortened(PARADE, 1), 'Blue');
  if ((await player.status.innerText()).startsWith('Blue')) await player.play(player.finish);
  await player.press(player.button('Fit the whole table'));
  const foot = await seen(page, 'red', [0.1, 0.45], 0.45);
  await player.drag(foot, { x: foot.x, y: foot.y - 25 });
  await expect(player.button('Foot')).toHaveAttribute('aria-pressed', 'true');
  await player.play(player.confirm);
  await expect(player.log).toContainText(/Foot .*\d in/);
  await playOut(page, player);
});

test('Ringmail by mouse: men are lassoed, and sent where the table is tapped', async ({
  page,
  player,
}) => {
  await start(player, shortened(JOUST, 2));
  await player.press(player.button('Fit the whole table'));
  await player.press(player.button('Lasso'));
  const { x, y, wide, high } = await seen(page, 'red', [0.2, 0.8], 0.5);
  await player.play({ x: x - wide, y: y - high });
  await player.play({ x: x + wide, y: y + high / 2 + 8 });
  await expect(page.getByRole('group', { name: 'Picked' })).toContainText('Infantry');
  await player.play({ x: x + wide / 2, y: y - 80 });
  await expect(page.locator('.way').first()).toBeAttached();
  await player.play(player.confirm);
  await playOut(page, player);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Toy Soldiers by touch: a tap on a man counts, and a pinch on him does not', async ({
    page,
    player,
  }) => {
    await start(player, shortened(DRILL, 1));
    const orders = page.getByRole('radiogroup', { name: 'Scouts' });
    await player.play(orders.getByRole('radio', { name: 'Move' }));
    await player.play(await seen(page, 'green', [0, 0.45]));
    await expect(orders.getByRole('radio', { name: 'Shoot' })).toBeChecked();

    await player.order(1);
    const [scout, log] = [await seen(page, 'green', [0, 0.6]), await player.log.innerText()];
    const screen = await page.context().newCDPSession(page);
    const fingers = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...asides: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: asides.map((aside, id) => ({ id, x: scout.x + aside, y: scout.y })),
      });
    // The first finger lands on him and slips, as if to drag him, before the second arrives.
    await fingers('touchStart', 0);
    await fingers('touchMove', -20);
    await fingers('touchStart', -20, 20);
    await fingers('touchMove', -40, 40);
    await fingers('touchEnd');
    expect((await seen(page, 'green', [0, 0.6])).high).toBeGreaterThan(1.5 * scout.high);
    await player.ready();
    await expect(player.confirm).toHaveCount(0);
    expect(await player.log.innerText()).toBe(log);
    await playOut(page, player);
  });
});
