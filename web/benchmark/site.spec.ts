// The site's aims. Each part prints a table for docs/figures.md, and none fails for being slow.

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import type { Catalogue, EngineTask, GameCard, JobView } from '../src/api/types';
import { Player } from '../tests/player';
import { PROGRAM, test } from '../tests/server';
import { ask, newGame, start } from '../tests/site/engine';
import { SITE } from '../tests/static-host';
import { Phone } from './phone';

const [SLOWER, ROUNDS] = [4, 5];
/** The first battle of each game. */
const STARTERS = ['first-skirmish', 'fireteams', 'two-battalions', 'first-joust'];
/** Of each battle, only so many are timed. */
const DECISIONS = 30;

const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
const header = (...cells: string[]) =>
  console.log(`\n| ${cells.join(' | ')} |\n${'|---'.repeat(cells.length)}|`);
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const spread = (values: number[]) =>
  `${median(values).toFixed(2)} (${Math.min(...values).toFixed(2)} to ${Math.max(...values).toFixed(2)})`;
const home = (page: Page) => page.getByRole('heading', { name: 'First Skirmish' }).first();

test('size', async ({ staticHost }, info) => {
  const megabytes = (names: string[]) => {
    const sizes = [...new Set(names)].map(
      (name) => gzipSync(readFileSync(`${SITE}/${name}`)).length,
    );
    return `${(sizes.reduce((sum, size) => sum + size) / 1e6).toFixed(2)} MB`;
  };
  await Phone.use(info, async ({ page }) => {
    // What the service worker fetches meanwhile holds nobody up.
    staticHost.missing = /service-worker/;
    await page.goto(staticHost.address);
    await home(page).waitFor();
    await page.goto(`${staticHost.address}#/new/first-skirmish`);
    const player = new Player(page, true);
    await player.play(player.button('Start'));
    await expect(player.confirm).toBeEnabled();
  });
  const all = readdirSync(SITE, { recursive: true, encoding: 'utf8' }).filter((it) =>
    it.includes('.'),
  );
  header('Fetched', 'With gzip');
  row('Before the first order', megabytes(staticHost.sent));
  row('The whole site', megabytes(all));
});

test('return', async ({ staticHost }, info) => {
  await Phone.use(info, async ({ page }) => {
    await page.goto(staticHost.address);
    await page.getByText('ready to play with no network').waitFor();
    for (let seed = 0; seed < 20; seed++) {
      const game = newGame(STARTERS[seed % STARTERS.length], ['sergeant', 'sergeant']);
      const { id } = await ask<GameCard>(page, 'POST', '/lab/replays', {
        game,
        changes: {},
        seed,
        number: null,
      });
      await ask(page, 'POST', `/games/${id}/keep`);
    }
  });
  staticHost.isDown = true;
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const visit = async ({ page }: Phone) => {
      const began = performance.now();
      await page.goto(staticHost.address);
      await page.waitForFunction(() => document.querySelector('a[href^="#/replay/"]'));
      return (performance.now() - began) / 1000;
    };
    times.push(await Phone.use(info, (phone) => phone.slowed(SLOWER, () => visit(phone))));
  }
  header('With the CPU slowed four times', 'Seconds');
  row('The home screen, with 20 saved battles and no network', spread(times));
});

test('general', async ({ staticHost }, info) => {
  await Phone.use(info, async (phone) => {
    const { page } = phone;
    // A decision lasts from when a spare worker is sent it until that worker answers.
    await page.addInitScript(() => {
      const [post, times] = [Worker.prototype.postMessage, [] as number[]];
      Object.assign(window, { times });
      Worker.prototype.postMessage = function (letter: { task?: EngineTask }) {
        const began = performance.now();
        if (letter.task) {
          this.addEventListener('message', () => times.push(performance.now() - began), {
            once: true,
          });
        }
        post.call(this, letter);
      };
    });
    await page.goto(staticHost.address);
    const { scenarios } = await ask<Catalogue>(page, 'GET', '/catalogue');
    header('Scenario', 'Decisions', 'Average', 'Longest');
    for (const { id, field } of scenarios) {
      await page.reload();
      await home(page).waitFor();
      const times = await phone.slowed(SLOWER, async () => {
        const game = await start(
          page,
          id ?? '',
          field.sides.map(() => 'general'),
        );
        const isOver = async () => (await ask<GameCard>(page, 'GET', `/games/${game.id}`)).result;
        const timed = () => page.evaluate<number[]>('times');
        while ((await timed()).length < DECISIONS && !(await isOver()))
          await page.waitForTimeout(500);
        await ask(page, 'DELETE', `/games/${game.id}`);
        return (await timed()).slice(0, DECISIONS);
      });
      const average = times.reduce((sum, time) => sum + time) / times.length;
      row(
        `\`${id}\``,
        times.length,
        `${average.toFixed()} ms`,
        `${Math.max(...times).toFixed()} ms`,
      );
    }
  });
});

test('battles', async ({ staticHost }, info) => {
  const nativeTime = (scenario: string, battles: number) => {
    const sim = [PROGRAM, 'sim', scenario, `--battles=${battles}`, '--seed=1', '--threads=1'];
    const { stderr } = spawnSync('bash', ['-c', 'TIMEFORMAT="%U %S"; time "$@"', '-', ...sim]);
    const [user, system] = String(stderr).trim().split(/\s/).slice(-2);
    return Number(user) + Number(system);
  };
  await Phone.use(info, async (phone) => {
    const { page } = phone;
    const siteTime = async (scenario: string, battles: number) => {
      const game = newGame(scenario, ['sergeant', 'sergeant']);
      const began = await phone.cpuTime();
      let job = await ask<JobView>(page, 'POST', '/lab/jobs', {
        game,
        inquiry: { type: 'sim' },
        battles,
        seed: 1,
      });
      while (!job.findings) {
        expect(job.failure).toBeNull();
        await page.waitForTimeout(400);
        job = await ask(page, 'GET', `/lab/jobs/${job.id}`);
      }
      return (await phone.cpuTime()) - began;
    };
    await page.goto(staticHost.address);
    await page.getByText('ready to play with no network').waitFor();
    header('Scenario', 'Battles a CPU-second', 'Against the program');
    for (const scenario of STARTERS) {
      // About a second and a half of the program's time. The first round lets the browser compile.
      const battles = Math.ceil((1.5 * 500) / nativeTime(scenario, 500));
      await siteTime(scenario, battles);
      const [rates, ratios] = [[], []] as number[][];
      for (let round = 0; round < ROUNDS; round++) {
        const [native, site] = [nativeTime(scenario, battles), await siteTime(scenario, battles)];
        rates.push(battles / site);
        ratios.push(native / site);
      }
      row(`\`${scenario}\``, median(rates).toFixed(), spread(ratios));
    }
  });
});
