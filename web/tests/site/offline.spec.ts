// The site with no network, and a new version of it.

import { execFile, execFileSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, type Page } from '@playwright/test';
import { PHONE, test } from '../player';
import { SITE } from '../static-host';
import { ask } from './engine';

const assetsOf = (site: string) => readdirSync(`${site}/assets`).map((name) => `assets/${name}`);
const scriptOf = (page: Page) => page.locator('script[src]').getAttribute('src');

async function visit(page: Page) {
  await page.goto('./');
  await expect(page.getByText('ready to play with no network')).toBeVisible();
}

/** As the site does when its tab is looked at again. It says whether the new worker was installed. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => {
    const { installing } = (await (
      await navigator.serviceWorker.ready
    ).update()) as unknown as ServiceWorkerRegistration;
    return new Promise((ended) =>
      installing?.addEventListener('statechange', () => {
        if (['activated', 'redundant'].includes(installing.state))
          ended(installing.state === 'activated');
      }),
    );
  });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('after one visit a battle is fought to its end with no network', async ({
    page,
    player,
    staticHost,
  }) => {
    await visit(page);
    staticHost.isDown = true;
    await page.goto('about:blank');
    await page.goto('./#/new/first-skirmish');
    await player.play(player.button('Start'));
    await player.order(1);
    await page.reload();
    await player.ready();
    await player.fightToTheEnd();
    const { name, icons, start_url } = await page.evaluate(async () => {
      const link = document.querySelector<HTMLLinkElement>('link[rel=manifest]');
      return (await fetch(link?.href ?? '')).json();
    });
    expect(name).toBe('Tinwar');
    for (const file of [
      start_url,
      ...icons.map(({ src }: { src: string }) => src),
      ...assetsOf(SITE),
    ]) {
      expect(await page.evaluate(async (file) => (await fetch(file)).status, file)).toBe(200);
    }
  });
});

test('screens that were never opened work with no network', async ({ page, staticHost }) => {
  await visit(page);
  staticHost.isDown = true;
  await page.goto('about:blank');
  for (const [screen, name] of Object.entries({
    toys: 'My toy box',
    'build/new': 'My table',
    odds: 'The odds',
  })) {
    await page.goto(`./#/${screen}`);
    await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  }
});

test('a new version waits to be accepted, and leaves a game in another tab alone', async ({
  page,
  context,
  player,
  staticHost,
}, info) => {
  const newer = info.outputPath('newer');
  const unpack = (folder: string) => {
    const packed = readdirSync(`${SITE}/${folder}`).find((name) => name.endsWith('.bin'));
    const code = execFileSync('xz', ['-dc', `${SITE}/${folder}/${packed}`], {
      maxBuffer: Infinity,
    });
    writeFileSync(info.outputPath(`${folder}.wasm`), code);
    return info.outputPath(`${folder}.wasm`);
  };
  const modules = { TINWAR_ENGINE: unpack('assets'), TINWAR_TYPESETTER: unpack('on-demand') };
  const env = { ...process.env, ...modules, VITE_PROGRAM_URL: 'newer' };
  const build = [
    'node_modules/vite/bin/vite.js',
    'build',
    '-c',
    'vite.site.config.ts',
    '--mode=site-test',
    '--outDir',
    newer,
  ];
  await promisify(execFile)(process.execPath, build, { env });

  await visit(page);
  const old = await scriptOf(page);
  await page.goto('#/new/first-skirmish');
  await player.play(player.button('Start'));

  // Half of it has been published.
  [staticHost.folder, staticHost.missing] = [newer, /\.bin$/];
  expect(await lookForUpdate(page)).toBe(false);
  staticHost.missing = undefined;
  expect(await lookForUpdate(page)).toBe(true);
  await page.reload();
  await player.order(0);
  expect(await scriptOf(page)).toBe(old);

  const other = await context.newPage();
  await other.goto('./');
  await expect(other.getByRole('region', { name: 'New version' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'New version' })).toBeHidden();
  expect(await scriptOf(other)).toBe(old);
  staticHost.isDown = true;
  await Promise.all([
    other.waitForEvent('load'),
    other.getByRole('button', { name: 'Update' }).click(),
  ]);
  expect(await scriptOf(other)).not.toBe(old);
  expect(await ask(other, 'GET', '/games')).toHaveLength(1);

  // The first tab can still fetch any part of its own version.
  for (const file of assetsOf(SITE)) {
    expect(await page.evaluate(async (file) => (await fetch(file)).status, file)).toBe(200);
  }
  await player.carryOn();
  expect(await scriptOf(page)).toBe(old);

  await page.close();
  await other.reload();
  const hasOld = () => other.evaluate(async (file) => !!(await caches.match(file ?? '')), old);
  await expect.poll(hasOld).toBe(false);
});

test('if the engine cannot be fetched, the page says so', async ({ page, staticHost }) => {
  staticHost.missing = /\.bin$/;
  await page.goto('./');
  await expect(page.getByRole('alert').first()).toContainText('check the network');
});
