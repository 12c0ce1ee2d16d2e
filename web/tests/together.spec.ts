// A host, a guest and a watcher, each in a browser of their own.

import { expect, type Page } from '@playwright/test';
import { type Device, test } from './network';
import { DRILL, PHONE, SCOUT } from './player';

const seats = (page: Page) => page.getByRole('list', { name: 'Seats' });
const faceUp = (page: Page) => page.locator('[data-kind=order-move], [data-kind=order-shoot]');

async function linkFor({ page, player }: Device, name: string): Promise<string> {
  await player.press(seats(page).getByText(name));
  return page.getByRole('textbox', { name: `Link for ${name}` }).inputValue();
}

test('two devices and a watcher play on through a disconnect', async ({ hostsLink, device }) => {
  const host = await device(hostsLink);
  const tan = '<b>Tan</b>';
  await host.player.open(DRILL.replace('"Tan"', `"${tan}"`));
  await host.player.command(tan);
  await host.player.play(host.player.button('Start'));
  await host.player.press(host.player.button(/^Invite someone/));
  const guest = await device(await linkFor(host, tan), PHONE);
  const watcher = await device(await linkFor(host, 'Watchers'));
  await expect(seats(host.page).getByRole('listitem')).toHaveText([
    /Green\s+At this screen/,
    /<b>Tan<\/b>\s+Connected/,
    /1 watching/,
  ]);
  await host.player.play(host.player.button('Close'));

  // Each sees only his own orders, so no cover is needed.
  await guest.player.ready();
  for (const shoot of await guest.page.getByRole('radio', { name: 'Shoot' }).all()) {
    await guest.player.play(shoot);
  }
  await guest.player.press(guest.player.confirm);
  await expect(guest.player.status).toHaveText('Waiting for Green…');
  await expect(faceUp(guest.page)).toHaveCount(2);
  await expect(watcher.page.locator('[data-kind=order-hidden]')).toHaveCount(2);
  await expect(faceUp(watcher.page)).toHaveCount(0);
  await host.player.order(2);

  // Tan has answered the move, so taking it back needs his consent. It shows on every screen.
  const start = await host.player.standOf(SCOUT);
  await host.player.play(await host.player.spotOf(SCOUT, 10));
  await host.player.play(host.player.confirm);
  await expect.poll(() => guest.player.standOf(SCOUT)).not.toBe(start);
  await host.player.press(host.player.button('Undo'));
  await guest.player.press(guest.player.button('Yes, undo it'));
  for (const { player } of [host, guest, watcher]) {
    await expect.poll(() => player.standOf(SCOUT)).toBe(start);
  }
  await host.player.press(host.player.finish);

  // An order given with no network is sent once there is one.
  const network = guest.page.context();
  await guest.player.ready();
  await network.setOffline(true);
  await guest.player.press(guest.player.confirm);
  await expect(guest.player.status).toContainText('Connection lost');
  await expect(host.player.status).toHaveText(`Waiting for ${tan} (not connected)…`);
  await network.setOffline(false);
  await expect(guest.player.log).toContainText('aims at');
  await guest.player.ready();
  await guest.player.play(guest.player.button('Hold fire'));
  await guest.player.play(guest.player.confirm);

  // The shot reaches the server, and the tablet sleeps before it hears so.
  await guest.page.route(
    '**/actions',
    async (route) => {
      await network.setOffline(true);
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await guest.player.press(guest.player.confirm);
  await expect(watcher.player.log).toContainText('fires at');
  await network.setOffline(false);
  for (const { player } of [host, guest, watcher]) {
    await expect(player.clock).toContainText('Turn 2 of');
    await expect(player.log.getByText(`${tan}'s Lookouts fires at`)).toHaveCount(1);
  }

  // A roll is taken back only with consent.
  await guest.player.pullUp();
  await guest.player.press(guest.player.button('Undo'));
  await expect(guest.player.status).toHaveText('Waiting for Green to allow the undo…');
  await host.player.press(host.player.button('Yes, undo it'));
  await expect(watcher.player.log).toContainText('may take back a roll');

  // A guest's home has his seat, and nothing of the host's.
  await guest.player.press(guest.player.button('Menu'));
  await guest.player.press(guest.page.getByRole('link', { name: 'Home' }));
  await expect(guest.page.getByRole('link')).toHaveText([/You command <b>Tan/, /odds/]);
  await guest.player.play(guest.page.getByRole('link', { name: 'Drill' }));

  await host.player.press(host.player.button('Invite'));
  await linkFor(host, tan);
  await host.page.getByLabel('Played by').selectOption('Sergeant');
  await expect(guest.page.getByRole('alert')).toContainText('no longer works');
  await host.player.press(host.player.button('Close'));
  await expect(host.player.clock).toContainText('Turn 2 of');
  for (const name of ['Menu', 'Concede…', 'Concede'])
    await host.player.press(host.player.button(name));
  await expect(host.player.rematch).toBeVisible();
  await expect(watcher.page.getByRole('dialog')).toContainText('Hits expected');
  await expect(watcher.player.rematch).toHaveCount(0);
  await host.player.press(host.player.rematch);
  await expect(watcher.player.status).toHaveText('Waiting for Green…');
});

test('a guest buys and fights in a campaign from his own device', async ({ hostsLink, device }) => {
  const host = await device(hostsLink);
  await host.player.press(host.page.getByRole('link', { name: 'Start a campaign' }));
  await host.player.press(host.player.button('Raise the armies'));
  await host.player.press(host.player.button('Invite'));
  await host.player.press(seats(host.page).getByText('Blue Falcon'));
  await host.page.getByLabel('Played by').selectOption('Another device');
  const guest = await device(await linkFor(host, 'Blue Falcon'), PHONE);
  await host.player.press(host.player.button('Close'));

  for (const { player } of [host, guest])
    await player.press(player.button('Let the sergeant choose'));
  await expect(guest.page.getByRole('region', { name: 'Red Lion' })).toContainText('worth 49');
  await expect(guest.player.button('Fight battle 1')).toHaveCount(0);
  await host.player.press(host.player.button('Fight battle 1'));

  for (const name of ['Menu', 'Concede…', 'Concede'])
    await guest.player.press(guest.player.button(name));
  for (const { page, player } of [guest, host]) {
    await player.press(page.getByRole('link', { name: 'Back to the campaign' }));
    await expect(page.getByRole('heading', { name: 'Battle 1: Red Lion won' })).toBeVisible();
  }
  await expect(guest.player.button('Correct the result')).toHaveCount(0);
});
