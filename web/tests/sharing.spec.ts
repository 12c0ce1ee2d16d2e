// Two people at one screen.

import { expect } from '@playwright/test';
import { hastily } from './hands';
import { PHONE, test } from './player';

test('the cover keeps orders secret', async ({ page, player }) => {
  const faceUp = page.locator('[data-kind=order-move], [data-kind=order-shoot]');
  const faceUpAtGreen = page.locator('[data-unit="0"], [data-unit="1"]').locator(faceUp);
  await player.drill({ shared: true });
  await player.play(player.button('I am Green'));
  await player.order(1);

  await expect(page.getByRole('dialog', { name: 'Pass to Tan' })).toBeVisible();
  await expect(faceUp).toHaveCount(0);
  await player.play(player.button('I am Tan'));
  await expect(faceUp).toHaveCount(2);
  await expect(faceUpAtGreen).toHaveCount(0);
  await player.order(1);

  await expect(page.locator('[data-kind=order-hidden]')).toHaveCount(4);
  for (const [side, atGreen] of [
    ['Green', 2],
    ['Tan', 0],
  ] as const) {
    await player.press(player.button('Peek at my orders'));
    await expect(faceUp).toHaveCount(0);
    await player.press(player.button(`I am ${side}`));
    await expect(faceUp).toHaveCount(2);
    await expect(faceUpAtGreen).toHaveCount(atGreen);
    await player.press(player.button('Hide my orders'));
  }
});

test('a player can concede while he waits for the other', async ({ page, player }) => {
  await player.drill({ shared: true });
  await player.play(player.button('I am Green'));
  for (const name of ['Menu', 'Concede for Tan…', 'Concede'])
    await player.press(player.button(name));
  await expect(page.getByRole('dialog', { name: 'Victory for Green!' })).toBeVisible();
});

for (const way of ['touch', 'mouse', 'key']) {
  test.describe(`by ${way}`, () => {
    if (way === 'touch') test.use(PHONE);

    test("a double tap does not end the other player's move", async ({ page, player }) => {
      await player.drill({ shared: true });
      await player.play(player.button('I am Green'));
      await player.order(2);
      await player.play(player.button('I am Tan'));
      for (const move of await page.getByRole('radio', { name: 'Move' }).all())
        await player.play(move);
      let actions = 0;
      page.on('request', (request) => request.url().endsWith('/actions') && actions++);

      for (const [button, gap] of [
        [player.confirm, 150],
        [player.finish, 300],
      ] as const) {
        const { x = 0, y = 0, height = 0 } = (await button.boundingBox()) ?? {};
        const spot = { x: x + 30, y: y + height / 2 };
        const tap = () => (way === 'key' ? page.keyboard.press('Enter') : player.press(spot));
        const before = await player.status.innerText();
        await button.focus();
        await tap();
        await expect(player.status).not.toHaveText(before);
        await player.ready();
        await player.finish.focus();
        await hastily(page, gap, tap);
      }
      await expect(player.phase).toHaveText('Move');
      await expect(player.log.getByText('passes')).toHaveCount(1);
      expect(actions).toBe(2);
    });
  });
}

test('taking back what the other has seen needs their consent', async ({ page, player }) => {
  await player.drill({ shared: true });
  for (const side of ['Green', 'Tan']) {
    await player.play(player.button(`I am ${side}`));
    await player.order(2);
  }
  await player.play(player.finish);
  const [last] = (await player.status.innerText()).trim().split(':');
  await player.play(player.finish);
  // The page must know who acted last without having seen it.
  await page.reload();
  await player.play(player.button(/^I am /));
  await expect(player.clock).toContainText('Turn 2 of');

  await player.press(player.button('Undo'));
  await expect(page.getByRole('dialog')).toContainText(`${last} would like to take`);
  await player.press(player.button('Yes, undo it'));
  await expect(player.clock).toContainText('Turn 1 of');
});

test('the order of the buttons does not give orders away', async ({ page, player }) => {
  await player.drill({ shared: true });
  for (const side of ['Green', 'Tan']) {
    await player.play(player.button(`I am ${side}`));
    await player.play(page.getByRole('radio', { name: 'Shoot' }).first());
    await player.play(page.getByRole('radio', { name: 'Move' }).last());
    await player.play(player.confirm);
  }
  const squads = page
    .getByRole('group', { name: 'Choices' })
    .getByRole('button', { pressed: false });
  await expect(squads).toHaveText([/Scouts|Lookouts/, /Rifles|Guards/]);
});
