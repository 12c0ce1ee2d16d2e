// Play on a phone, upright and sideways: what must be in view, and what must not be in the way.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { GameCard, SeatView } from '../src/api/types';
import { expectToFit, SIZES, SMALLEST, turned } from './fit';
import { DRILL, PARADE, PHONE, RANGE, RIFLEMAN, SCOUT, test } from './player';

test.use(PHONE);

/** How many of a side's figures are in view. */
const inView = (page: Page, side: number) =>
  page.locator(`[data-side="${side}"]`).evaluateAll((figures: SVGGElement[]) => {
    const table = document.querySelector('[role=application]');
    const isSeen = (figure: SVGGElement) => {
      const { x, y } = new DOMPoint().matrixTransform(figure.getScreenCTM() ?? undefined);
      return document.elementFromPoint(x, y) === table;
    };
    return figures.filter(isSeen).length;
  });

for (const scenario of ['First Skirmish', 'Fireteams', 'Two Battalions', 'First Joust']) {
  test(`${scenario} opens with the enemy in view, and fits at each prompt`, async ({
    page,
    player,
  }) => {
    await player.choose(scenario);
    await expect(page.getByRole('radio', { name: 'Recruit' }).last()).toBeChecked();
    await player.play(player.button('Start'));
    for (const size of [...turned([390, 844]), ...SMALLEST]) {
      await page.setViewportSize(size);
      await page.reload();
      await player.ready();
      await expectToFit(page, [size]);
      for (const side of [0, 1]) await expect.poll(() => inView(page, side)).toBeGreaterThan(0);
    }
    for (let prompts = 0; prompts < 5 && !(await player.rematch.isVisible()); prompts++) {
      await expectToFit(page, SMALLEST);
      await player.play(player.button('Hint'));
      await player.play(player.confirm);
    }
  });
}

test.describe("a shot's sum is in view", () => {
  const shot = (page: Page) => page.getByRole('group', { name: 'The shot' });

  test('in Toy Soldiers, with long names and several weapons', async ({ page, player }) => {
    const mixed = 'figures = { rifleman = 2, bazooka = 1, machine-gunner = 1 }';
    const scenario = DRILL.replace('figures = { rifleman = 1 }', mixed);
    await player.start(scenario.replace('"Scouts"', '"Her Majesty’s Own Carpet Rangers"'));
    await player.order(0);
    await expect(shot(page)).toContainText(/4.*At least one hit: \d+%/);
    await expectToFit(page);
    const name = page.locator('.tag .name', { hasText: 'Her…Carpet Rangers' });
    expect(await name.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  });

  test('in Army Guy', async ({ page, player }) => {
    await player.start(RANGE, 'Tan');
    while ((await player.phase.innerText()) === 'Move') await player.play(player.finish);
    await expect(shot(page)).toContainText(/, then \d+, then \d+.*\d+%/);
    await expectToFit(page);
  });

  test('in Small Wars', async ({ page, player }) => {
    await player.start(PARADE.replace('[10, 27]', '[10, 16]'), 'Blue');
    while ((await player.phase.innerText()) === 'Move') await player.play(player.finish);
    await expect(shot(page)).toContainText(/dice|die/);
    await expectToFit(page);
  });

  test('in Ringmail', async ({ page, player }) => {
    await player.start(readFileSync(new URL('sortie.toml', import.meta.url), 'utf8'));
    await player.play(player.button('Catapult'));
    for (const size of SIZES) {
      await expectToFit(page, [size]);
      await expect(page.getByText('The chance of a breach is')).toBeInViewport({ ratio: 0.99 });
    }
  });
});

for (const game of ['Wargames with Toy Soldiers', 'Army Guy', 'Small Wars', 'Ringmail']) {
  test(`the coach is in view through the lesson in ${game}`, async ({ page, player }) => {
    await page.goto('/');
    await player.play(page.getByRole('button', { name: game }));
    const ending = page.getByRole('dialog');
    const lit = page.locator('[data-cued], button.point');
    const lines = new Set<string>();
    for (let taps = 0; taps < 20 && !(await ending.isVisible()); taps++) {
      await expectToFit(page, taps % 2 ? SMALLEST : SMALLEST.toReversed());
      lines.add(await player.status.locator('span').first().innerText());
      await player.play(lit);
      await lit.or(ending).waitFor();
    }
    expect(lines.size).toBeGreaterThan(2);
  });
}

test('real dice are entered beside the table, and with no animation the result waits', async ({
  page,
  player,
}) => {
  await player.open(DRILL);
  await player.press(page.getByRole('radio', { name: 'with real dice' }));
  await player.play(player.button('Start'));
  const keys = page.getByRole('group', { name: 'Faces thrown' });
  const roll = async (...faces: string[]) => {
    for (const name of faces) await player.play(keys.getByRole('button', { name }));
  };
  await roll('2', '6');
  await expect(player.log).toContainText('Tan wins the roll');
  await player.order(0);
  const dice = page.getByRole('region', { name: 'Your dice' });
  while (!(await dice.getByText(/needs/).isVisible())) {
    await ((await keys.isVisible()) ? roll('6', '1') : player.carryOn());
  }
  await expectToFit(page, SMALLEST);
  await player.play(player.button('Roll for us'));

  const result = page.getByRole('region', { name: 'What happened' });
  for (const size of SMALLEST) {
    await expectToFit(page, [size]);
    await expect(result.getByText(/fires at .* hits?\./)).toBeInViewport({ ratio: 0.99 });
    await expect(result.getByRole('img').last()).toBeInViewport({ ratio: 0.99 });
  }
  await player.press(player.status);
  await expect(result).toBeHidden();
});

test('on a wide table the camera goes to the squad that is given an order', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/#/new/all-arms');
  await player.play(player.button('Start'));
  await expect.poll(() => inView(page, 1)).toBeGreaterThan(0);
  const [near, far] = [await player.spotOf(0), await player.spotOf(0, 2.5)];
  expect(near.y - far.y).toBeGreaterThan(10);

  const tags = page.locator('.tag.named');
  await expect(tags.filter({ hasText: 'Bazooka' })).not.toBeInViewport({ ratio: 1 });
  const orders = page.getByRole('radiogroup', { name: 'Bazooka' });
  await player.play(orders.getByRole('radio', { checked: false }));
  await expect(tags.filter({ hasText: 'Bazooka' })).toBeInViewport({ ratio: 0.9 });
});

test('a tag is nearest to its own unit or tied to it, and an arrow finds an unseen enemy', async ({
  page,
  player,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await player.choose('First Joust');
  await player.play(player.button('Start'));
  const id = page.url().split('/').at(-1);
  const { seats }: GameCard = await (await page.request.get(`/api/v1/games/${id}`)).json();
  const seat = await page.request.get(`/api/v1/seats/${seats[0].token}`);
  const { field }: SeatView = await seat.json();
  const strays = await page.locator('.tag[data-unit]').evaluateAll((tags, figures) => {
    const isStray = (tag: HTMLElement) => {
      const { left, top, right, bottom } = tag.getBoundingClientRect();
      const men = [...document.querySelectorAll<SVGGElement>('[data-figure]')].map((man) => {
        const { x, y } = new DOMPoint().matrixTransform(man.getScreenCTM() ?? undefined);
        const gap = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
        return { gap, unit: figures[Number(man.dataset.figure)].unit };
      });
      const [{ unit }] = men.sort((a, b) => a.gap - b.gap);
      const own = tag.dataset.unit;
      return unit !== Number(own) && !document.querySelector(`[data-tether="${own}"]`);
    };
    return (tags as HTMLElement[]).filter(isStray).map((tag) => tag.textContent);
  }, field.figures);
  expect(strays).toEqual([]);

  const arrow = page.getByRole('img', { name: 'The way to Blue' });
  await expect(arrow).toBeHidden();
  await player.press(player.button('Closer'));
  await expect(arrow).toBeInViewport({ ratio: 1 });
});

test("the camera follows the enemy's moves", async ({ page, player }) => {
  await player.choose('Two Battalions');
  await player.play(player.button('Start'));
  await player.press(player.button('Closer'));
  await expect.poll(() => inView(page, 1)).toBe(0);
  for (const name of ['Menu', 'Normal', 'Close'])
    await player.press(player.button(name).or(page.getByRole('radio', { name })));

  // Time goes by a frame at a time, so that a slow machine sees the same frames.
  const arrivals = await page.evaluateHandle(() => {
    let now = performance.now();
    performance.now = () => now;
    const arrivals: boolean[] = [];
    const last = new Map<Element, { stand: string; isMoving: boolean }>();
    const view = document.querySelector('[role=application]')?.getBoundingClientRect();
    (function watch() {
      now += 60;
      for (const figure of document.querySelectorAll<SVGGElement>('[data-side="1"]')) {
        const stand = figure.getAttribute('transform')?.split(' scale')[0] ?? '';
        const was = last.get(figure);
        const { x, y } = new DOMPoint().matrixTransform(figure.getScreenCTM() ?? undefined);
        if (view && was?.isMoving && was.stand === stand)
          arrivals.push(x > view.left && x < view.right && y > view.top && y < view.bottom);
        last.set(figure, { stand, isMoving: !!was && was.stand !== stand });
      }
      requestAnimationFrame(watch);
    })();
    return arrivals;
  });
  while ((await arrivals.jsonValue()).length === 0) await player.play(player.finish);
  expect(await arrivals.jsonValue()).not.toContain(false);
});

test('the panel is pulled up by a thumb, and goes down when the table is wanted', async ({
  page,
  player,
}) => {
  await player.drill();
  await player.order(2);
  const screen = await page.context().newCDPSession(page);
  async function swipe(by: number) {
    const { x = 0, y = 0 } = (await player.status.boundingBox()) ?? {};
    const finger = (type: 'touchStart' | 'touchMove' | 'touchEnd', ...downs: number[]) =>
      screen.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: downs.map((down) => ({ x: x + 100, y: y + 8 + down })),
      });
    await finger('touchStart', 0);
    for (const share of [0.5, 1]) await finger('touchMove', share * by);
    await finger('touchEnd');
  }

  await expect(player.log).toBeHidden();
  await swipe(-60);
  await expect(player.log).toBeVisible();
  await swipe(60);
  await expect(player.log).toBeHidden();

  await player.pullUp();
  await player.play(player.button('Rifles'));
  await expect(player.log).toBeHidden();
  await expect(player.status).toContainText('Tap where Rifles should go');

  for (const tool of ['Fit the whole table', 'Ruler']) {
    await player.pullUp();
    await player.press(player.button(tool));
  }
  for (const figure of [SCOUT, RIFLEMAN]) await player.press(await player.spotOf(figure));
  await expect(page.getByRole('status', { name: 'Ruler' })).toHaveText(/^3\d(\.\d)? cm$/);
  await player.press(player.button('Put the ruler away'));
  await expectToFit(page);
});

test('a first order is given within three taps of home, on the smallest phone', async ({
  page,
  player,
}) => {
  await page.setViewportSize(SMALLEST[0]);
  await page.goto('/');
  const play = page.getByRole('button', { name: /^Play/ });
  for (const tap of [play, page.getByRole('radio', { name: 'Move' }).first(), player.confirm]) {
    await expect(tap).toBeInViewport({ ratio: 0.99 });
    await player.play(tap);
  }
  await player.pullUp();
  await expect(player.log).toContainText('Green gives secret orders.');
});

test('the smallest phone has room for the result’s first button and its names', async ({
  page,
  player,
}) => {
  await page.setViewportSize(SMALLEST[0]);
  await player.start(DRILL.replace('"Green"', '"Sofa Pirates"'));
  for (const name of ['Menu', 'Concede…', 'Concede']) await player.press(player.button(name));
  await expect(player.rematch).toBeInViewport({ ratio: 0.99 });
  const name = page.getByRole('rowheader').getByText('Sofa Pirates');
  const linesAndCut = await name.evaluate((it) => [
    Math.round(it.clientHeight / parseFloat(getComputedStyle(it).lineHeight)) <= 2,
    it.scrollWidth - it.clientWidth,
  ]);
  expect(linesAndCut).toEqual([true, 0]);
});

test('home offers three things first, and Play is one tap from the recruit', async ({
  page,
  player,
}) => {
  await page.goto('/');
  await player.play(page.getByRole('button', { name: /^Play First Skirmish/ }));
  await expect(player.confirm).toHaveText('Give orders');
  const battle = page.url();
  await player.press(player.button('Menu'));
  await player.press(page.getByRole('link', { name: 'Home' }));
  await expect(page.getByText('Tan (Recruit)')).toBeAttached();

  const first = page.locator('main').locator('a, button');
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const [place, name] of [/Play/, /Umpire real toys/, /Carry on/].entries()) {
      await expect(first.nth(place)).toHaveText(name);
      await expect(first.nth(place)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(player.button('Save everything')).toBeInViewport({ ratio: 1 });
  const toys = page.getByRole('button', { name: 'Ringmail' }).locator('img');
  await toys.scrollIntoViewIfNeeded();
  await expect(toys).toHaveJSProperty('naturalWidth', 560);
  await player.play(first.nth(2));
  await expect(page).toHaveURL(battle);
});
