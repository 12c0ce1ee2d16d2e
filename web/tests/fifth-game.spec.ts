// The page plays a game that it has never heard of. Only the Rust tests' own build has that game.

import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { test as base } from './player';
import { linkOf } from './server';

const SERVE = 'games::snowballs::tests::serve_the_page';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for what is needed
  baseURL: async ({}, use) => {
    const command = ['test', '--locked', '--lib', '--', '--ignored', '--nocapture', SERVE];
    const server = spawn('cargo', command, { cwd: '..' });
    await use(await linkOf(server));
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
  await expect(page.locator(`[data-figure="0"][transform^="${start}"]`)).toHaveCount(0);

  while (!(await player.rematch.isVisible())) {
    await player.play(player.button('Hint'));
    await player.play(player.confirm);
  }
  await expect(player.log).toContainText(/(Red|Blue) \d hits/);
  await expect(player.log).toContainText(/(Red|Blue) wins: no enemy is left standing\./);
});
