// What the site needs of a browser, in Firefox and in WebKit: workers, storage and no network.

import { mkdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import type { GameCard, JobView } from '../../src/api/types';
import { test } from '../server';
import { ENGINES } from '../webdriver';
import { newGame } from './engine';

for (const { name, program, start } of ENGINES) {
  test(`${name} fights a battle, stops the lab, and has the battle with no network`, async ({
    staticHost,
  }, info) => {
    if (!program) return test.skip(true, `${name} is not installed. See scripts/other-browsers.`);
    const folder = info.outputPath('browser');
    mkdirSync(folder, { recursive: true });
    const driver = await start(program, folder);
    const run = (script: string, ...args: unknown[]) =>
      driver.send('execute/sync', { script, args });
    const ask = async <T>(method: string, path: string, body?: object): Promise<T> => {
      const script = `const [method, path, body] = JSON.parse(arguments[0]);
        return window.tinwar.send(method, path, body ?? undefined).then((reply) => reply.text())`;
      return JSON.parse(String(await run(script, JSON.stringify([method, path, body]))));
    };
    const eventually = <T>(look: () => Promise<T>) =>
      expect.poll(look, { intervals: [300], timeout: 60_000 });
    const words = () => run('return document.body.textContent');
    try {
      await driver.send('url', { url: staticHost.address });
      await eventually(words).toContain('ready to play with no network');

      const game = newGame('first-joust', ['sergeant', 'recruit']);
      const { id } = await ask<GameCard>('POST', '/games', game);
      const result = async () => (await ask<GameCard>('GET', `/games/${id}`)).result;
      await eventually(result).toBeTruthy();
      const ending = await result();

      const question = { game, inquiry: { type: 'sim' }, battles: 100_000, seed: 1 };
      const route = `/lab/jobs/${(await ask<JobView>('POST', '/lab/jobs', question)).id}`;
      const job = () => ask<JobView>('GET', route);
      await eventually(async () => (await job()).played).toBeGreaterThan(5);
      expect((await ask<JobView>('POST', `${route}/stop`)).findings).toBeNull();
      await eventually(job).toMatchObject({ findings: { study: { stopped: true } } });

      staticHost.isDown = true;
      await driver.send('url', { url: `${staticHost.address}?again` });
      await eventually(words).toContain(ending);
    } finally {
      driver.stop();
    }
  });
}
