// Small Wars: formations, fire, and melee by cards. Any dice must pass.

import { expect } from '@playwright/test';
import { PARADE, PHONE, type Player, test } from './player';

/** Starts the parade with a person on each side. Blue stands still if he has to move first. */
async function parade(player: Player) {
  await player.open(PARADE);
  await player.command('Blue');
  await player.play(player.button('Start'));
  if ((await player.status.innerText()).startsWith('Blue')) await player.play(player.finish);
}

test('Two Battalions is fought to its result', async ({ page, player }) => {
  await player.choose('Two Battalions');
  await player.play(player.button('Start'));
  const start = await player.standOf(0);
  await player.play(player.button('1st Foot'));
  await player.play(await player.inches(13, 9));
  await player.play(player.confirm);
  expect(await player.standOf(0)).not.toBe(start);

  // From then on Red stands, and takes every shot as Blue comes on.
  const deeds: string[] = [];
  while (!(await player.rematch.isVisible())) {
    deeds.push(await player.carryOn());
  }
  expect(deeds).toContain('Aim');
  // The drummer and the standard bearer are not among Red's twenty.
  await expect(page.getByRole('row', { name: 'Red' })).toContainText(/\d+ of 20\s*beaten at 10/);
});

test('a battalion re-forms and wheels, and is told the cost first', async ({ page, player }) => {
  await parade(player);
  const orders = page.getByRole('region', { name: 'Your orders' });
  const column = page.getByRole('radio', { name: 'Column' });
  await player.play(player.button('Foot'));
  await player.play(player.button(/^Stay here/));
  await player.play(column);
  await expect(orders).toContainText('uses 0 in of its 6 in');
  await expect(orders).toContainText('cannot fire');

  const knob = await page.locator('.knob').boundingBox();
  if (!knob) throw new Error('There is no knob.');
  const grip = { x: knob.x + knob.width / 2, y: knob.y + knob.height / 2 };
  await player.drag(grip, await player.inches(15, 7));
  await expect(orders).toContainText(/uses [1-5]\.\d+ in of its 6 in/);

  // A new destination forgets the wheel, and keeps the formation.
  await player.play(await player.inches(10, 10));
  await expect(orders).toContainText('uses 3 in of its 6 in');
  await expect(column).toBeChecked();

  await player.play(player.button(/^Stay here/));
  await player.press(player.button('Turn it'));
  await player.play(await player.inches(15, 7));
  await player.play(player.confirm);
  const facing = await player.figure(0).locator('g > g').getAttribute('transform');
  expect(Number(/[\d.]+/.exec(facing ?? '')?.[0])).toBeCloseTo(90, -1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a charge turns a card over for each man', async ({ page, player }) => {
    await parade(player);
    await player.play(player.button('Lancers'));
    await player.play(player.button("Charge Blue's Picket"));
    await player.play(player.confirm);
    const rows = player.log.getByRole('group', { name: 'Cards', includeHidden: true });
    while ((await rows.count()) === 0) await player.play(player.finish);

    await player.pullUp();
    await expect(rows).toHaveCount(2);
    await expect(rows.getByRole('img', { name: /^\w+([♥♦], red|[♠♣], black)$/ })).toHaveCount(8);
    const reds = await rows
      .filter({ hasText: 'Lancers' })
      .getByRole('img', { name: 'red' })
      .count();
    await player.press(player.button('Less'));
    const losses = page.getByRole('list', { name: 'Losses' });
    await expect(losses).toBeInViewport({ ratio: 1 });
    // Men who have since routed off the table are lost too.
    const lost = Number(await losses.locator('b').first().innerText());
    expect([reds, 4]).toContain(lost);
  });
});
