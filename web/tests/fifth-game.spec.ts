// The page plays a game that it has never heard of. Only the Rust tests' own build has that game.

import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { test as base } from './player';

const SERVE = 'rulebooks::snowballs::tests::serve_the_page';

const test = base.extend({
  baseURL: async ({ browserName }, use) => {
    const command = ['test', '--locked', '--lib', '--', '--ignored', '--nocapture', SERVE];
    const server = spawn('cargo', command, { cwd: '..', stdio: ['pipe', 'pipe', 'ignore'] });
    let address;
    for await (const line of createInterface(server.stdout)) {
      if ((address = /http:\S+/.exec(line)?.[0])) break;
    }
    expect(address, `an address for ${browserName}`).toBeDefined();
    await use(address);
    server.stdin.end();
  },
});

test('a fifth game is played to its end, with plain figures', async ({ page, player }) => {
  await player.choose('Snowball Fight');
  await player.play(player.button('Start'));
  await expect(page.locator('[data-figure]:visible')).toHaveCount(8);

  const start = await player.standOf(0);
  await player.play(await player.spotOf(0));
  await player.play(await player.spotOf(0, 5));
  await player.play(player.confirm);
  await expect(player.log).toContainText('Red 1 runs.');
  expect(await player.standOf(0)).not.toBe(start);

  while (!(await player.rematch.isVisible())) {
    await player.play(player.button('Hint'));
    await player.play(player.confirm);
  }
  await expect(player.log).toContainText(/(Red|Blue) \d hits/);
  await expect(player.log).toContainText(/(Red|Blue) wins\./);
});
