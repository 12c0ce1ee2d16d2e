// Army Guy: men who act singly, true sight, and many sides. Any dice must pass.

import { expect, type Page } from '@playwright/test';
import { PHONE, type Player, RANGE, test } from './player';

/** Figures of the range, by id. */
const [RIFLEMAN, GUNNER, SENTRY] = [0, 1, 2];

/** Starts the range with a person on each side, so that nobody moves or fires unless told to. */
async function range(player: Player) {
  await player.open(RANGE);
  await player.command('Tan');
  await player.play(player.button('Start'));
}

/** Everyone stands still, and Tan holds his fire, until Green may declare. */
async function untilGreenDeclares(player: Player) {
  for (;;) {
    if ((await player.phase.innerText()) === 'Move') await player.play(player.finish);
    else if ((await player.status.innerText()).startsWith('Green')) return;
    else {
      await player.play(player.button('Hold fire'));
      await player.play(player.confirm);
    }
  }
}

/** Green fires until the sentry falls. Returns how many tunes were played. */
async function shootTheSentry(page: Page, player: Player) {
  const heard = await page.evaluateHandle(() => {
    const heard = { tunes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      heard.tunes++;
      start.call(this, when);
    };
    return heard;
  });
  while (!(await player.rematch.isVisible())) {
    await untilGreenDeclares(player);
    await player.play(player.finish);
  }
  await player.press(player.button('See the table'));
  return heard.evaluate(({ tunes }) => tunes);
}

/** The measures written on the table that lie on another, or on a man's letter. */
const smudged = (page: Page) =>
  page.locator('[data-words]').evaluateAll((measures) => {
    const all = [...measures, ...document.querySelectorAll('[data-man]')];
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const liesOn = (one: Element) => (other: Element) =>
      one !== other && meet(one.getBoundingClientRect(), other.getBoundingClientRect());
    return measures.filter((it) => all.some(liesOn(it))).map((it) => it.textContent);
  });

test('Fireteams is two clicks from home, and is fought to its result', async ({ page, player }) => {
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'Start here Fireteams' }));
  await player.play(player.button('Start'));
  await expect(player.clock).toContainText('Round 1 of');

  const start = await player.standOf(0);
  await player.play(await player.spotOf(0));
  await expect(player.button('Rifleman A')).toHaveAttribute('aria-pressed', 'true');
  await player.play(await player.inches(24, 4));
  await player.play(player.confirm);
  expect(await player.standOf(0)).not.toBe(start);
  await expect(player.button('Rifleman A')).toHaveCount(0);

  // Each round whoever is offered first makes for the open flank, and every shot is declared.
  let moved = false;
  const deeds: string[] = [];
  while (!(await player.rematch.isVisible())) {
    const moving = (await player.phase.innerText()) === 'Move';
    moved = moving && !moved;
    if (moved) await player.play(await player.inches(24.5, 11));
    deeds.push(await player.carryOn());
  }
  expect(deeds).toEqual(expect.arrayContaining(['Move', 'Declare']));
  await expect(page.getByRole('columnheader', { name: 'Hits expected' })).toBeVisible();
});

test('a table is built, a side picked and the men set out by hand', async ({ page, player }) => {
  await player.choose('Build Your Own');
  await player.command('Tan');
  await player.play(player.button('Start'));

  await player.play(player.button(/^Block, 3 in high/));
  await player.play(await player.inches(21, 16));
  const knob = await page.locator('.knob').boundingBox();
  if (!knob) throw new Error('A brick has a knob.');
  await player.drag(
    { x: knob.x + knob.width / 2, y: knob.y + knob.height / 2 },
    await player.inches(27, 16),
  );
  await player.play(player.confirm);
  await expect(page.getByText('↕3 in')).toHaveCount(1);

  // The brick now runs north and south, so this spot is taken only because it was turned.
  await player.play(player.button(/^Rock/));
  await player.play(await player.inches(21, 20));
  await expect(player.confirm).toBeDisabled();
  await player.play(await player.inches(25, 16));
  await player.play(player.confirm);
  while (await player.button('Place the rest for me').isVisible()) await player.play(player.finish);

  // Whoever picks, Green ends up in the north, and the table is turned to face him.
  const isGreen = (await player.status.innerText()).startsWith('Green');
  await player.play(await player.inches(21, isGreen ? 30 : 2));
  await expect(player.button(isGreen ? /north/i : /south/i)).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await player.play(player.confirm);

  for (const standing of [5, 10]) {
    await expect(player.confirm).toHaveText('Stand here');
    await player.play(page.getByRole('group', { name: 'Spots' }).getByRole('button').first());
    await player.play(player.confirm);
    await expect(page.locator('[data-figure]')).toHaveCount(standing);
  }
  expect((await player.inches(21, 30)).y).toBeGreaterThan((await player.inches(21, 2)).y);
  await expect(player.clock).toContainText('Round 1 of');
  await expect(page.locator('[data-words]', { hasText: '+5' })).toBeVisible();
  expect(await smudged(page)).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a shot shows its outline, sum and chance without scrolling', async ({ page, player }) => {
    await range(player);
    expect(await smudged(page)).toEqual([]);
    await untilGreenDeclares(player);
    await player.play(await player.spotOf(GUNNER));
    await expect(player.button('Gunner B')).toHaveAttribute('aria-pressed', 'true');
    await player.play(page.locator(`[data-man="${RIFLEMAN}"] b`));
    await player.play(await player.spotOf(SENTRY));

    const shot = page.getByRole('group', { name: 'The shot' });
    await expect(shot.getByRole('img', { name: /half cover/ })).toBeVisible();
    await expect(shot).toContainText('6 + 2 half cover = 8, then 9, then 10');
    // 15/36 × 10/36 × 6/36
    await expect(shot).toContainText('25/1296');
    await expect(shot).toBeInViewport({ ratio: 1 });
    await player.pullUp();
    await expect(player.button('Ruler')).toBeVisible();
    await expect(player.button('Peek at my orders')).toHaveCount(0);

    await player.play(player.confirm);
    await expect(player.log).toContainText("Green declares: A at Tan's Rifleman A");
  });
});

test('a fallen man goes to the graveyard, and Taps is played', async ({ page, player }) => {
  await range(player);
  expect(await shootTheSentry(page, player)).toBe(1);
  const graves = page.getByRole('region', { name: 'Graveyard' });
  await expect(graves.getByRole('list', { name: 'Tan' }).getByRole('img')).toHaveCount(1);
  await expect(player.figure(SENTRY)).toHaveCount(0);
});

test('the mute switch is remembered, and silences Taps', async ({ page, player }) => {
  await range(player);
  await player.press(player.button('Mute the sound'));
  await page.reload();
  await player.ready();
  await expect(player.button('Mute the sound')).toHaveAttribute('aria-pressed', 'true');
  expect(await shootTheSentry(page, player)).toBe(0);
});

test('two people are allies against the computer, with a side left out', async ({
  page,
  player,
}) => {
  await player.choose('Four-Way Fight');
  await player.press(page.getByRole('checkbox', { name: 'Tan' }));
  await player.command('Blue');
  await player.press(page.getByRole('radio', { name: 'People against the computer' }));
  await expect(page.getByText('Green and Blue against Red.')).toBeVisible();
  await player.play(player.button('Start'));

  const sides = page.getByRole('list', { name: 'Men left' });
  await expect(sides.getByRole('listitem')).toHaveCount(2);
  await expect(sides.getByRole('listitem', { name: 'Allies: Green and Blue' })).toBeVisible();
  await expect(sides).not.toContainText('Tan');
});

test('at least two sides stay in', async ({ page, player }) => {
  await player.choose('Four-Way Fight');
  for (const name of ['Tan', 'Red']) await player.press(page.getByRole('checkbox', { name }));
  await expect(page.getByRole('checkbox', { name: 'Blue' })).toBeDisabled();
});
