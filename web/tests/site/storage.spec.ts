// What the browser keeps, and what happens when it cannot.

import { execFileSync } from 'node:child_process';
import { expect, type Locator, type Page } from '@playwright/test';
import type { GameCard, Refusal } from '../../src/api/types';
import { test } from '../player';
import { PROGRAM } from '../server';
import { ask, hintAt, look, start, text } from './engine';

test.use({ serviceWorkers: 'block' });

const PEOPLE = ['person', 'person'];

async function saveEverything(page: Page, where: Page | Locator, file: string) {
  const saving = page.waitForEvent('download');
  await where.getByRole('button', { name: 'Save everything' }).click();
  await (await saving).saveAs(file);
}

const program = (folder: string, ...words: string[]) =>
  execFileSync(PROGRAM, [...words, `--data-dir=${folder}`], { encoding: 'utf8' });

/** The ids of the actions that a game's record has. */
async function actionsIn(page: Page, { id }: GameCard): Promise<string[]> {
  return (await text(page, 'POST', `/games/${id}/export`)).match(/action-[\w-]+/g) ?? [];
}

test('an action that was acknowledged outlives a tab that is killed at once', async ({
  context,
}) => {
  let page = await context.newPage();
  await page.goto('./');
  const game = await start(page, 'first-skirmish', ['person', 'sergeant']);
  const [{ token }] = game.seats;
  const acknowledged = [];
  for (const id of ['action-1', 'action-2', 'action-3']) {
    // The computer takes up where it was cut off.
    await expect.poll(() => hintAt(page, token, id)).toBeTruthy();
    const [act, tools] = [await hintAt(page, token, id), await context.newCDPSession(page)];
    expect(await ask(page, 'POST', `/seats/${token}/actions`, act)).toBeNull();
    tools.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');
    await page.close();

    acknowledged.push(id);
    page = await context.newPage();
    await page.goto('./');
    expect(await actionsIn(page, game)).toEqual(acknowledged);
  }
});

test('two tabs that race at one game play each step once, and see the same', async ({
  page,
  context,
  player,
}) => {
  const other = await context.newPage();
  await Promise.all([page.goto('./'), other.goto('./')]);
  const game = await start(page, 'first-skirmish', PEOPLE);
  await page.goto(`#/game/${game.id}`);
  await expect(player.log).toBeAttached();
  const played = [];
  for (let round = 0; round < 8; round++) {
    for (const { token } of game.seats) {
      const act = await hintAt(other, token, '');
      if (!act) continue;
      const ids = ['a', 'b'].map((tab) => `action-${played.length}-${tab}`);
      const refusals = await Promise.all(
        [page, other].map((tab, nth) =>
          ask<Refusal | null>(tab, 'POST', `/seats/${token}/actions`, { ...act, id: ids[nth] }),
        ),
      );
      // The screen may have finished an idle phase before either.
      expect(refusals.map((it) => it?.code)).toContain('stale');
      played.push(...ids.filter((_, nth) => !refusals[nth]));
    }
  }
  expect(played.length).toBeGreaterThan(4);
  expect(await actionsIn(other, game)).toEqual(played);
  await expect(player.log).toContainText('The host has saved a copy');

  await ask(other, 'DELETE', `/games/${game.id}`);
  await expect(page.getByRole('alert')).toContainText('no longer works');
});

test('with no room a move is refused, the game can be saved, and an old one deleted', async ({
  page,
  player,
}, info) => {
  await page.goto('./');
  const old = await start(page, 'first-joust', PEOPLE);
  const game = await start(page, 'first-skirmish', PEOPLE);
  await page.goto(`#/game/${game.id}`);
  await player.play(player.button(/I am Green/));
  const before = await look(page, game.seats[0].token);
  const [keeper] = page.workers();
  await keeper.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    Object.assign(self, { makeRoom: () => (IDBObjectStore.prototype.put = put) });
    // The first row goes in, as when the last of the room is used up.
    const begun = new WeakSet();
    IDBObjectStore.prototype.put = function (...row) {
      if (begun.has(this.transaction)) throw new DOMException('', 'QuotaExceededError');
      begun.add(this.transaction);
      return put.apply(this, row);
    };
  });

  await player.press(player.confirm);
  const notice = page.getByRole('region', { name: 'Storage' });
  await expect(notice).toContainText("this browser's storage is full");
  expect(await look(page, game.seats[0].token)).toEqual(before);
  await saveEverything(page, notice, info.outputPath('all.zip'));
  expect(program(info.outputPath('games'), 'import', info.outputPath('all.zip'))).toContain(
    '2 added',
  );
  expect(await ask(page, 'DELETE', `/games/${old.id}`)).toBeNull();

  await keeper.evaluate('makeRoom()');
  await player.press(player.confirm);
  await expect(player.button(/I am Tan/)).toBeVisible();
  await expect(notice).toBeHidden();
  await page.reload();
  expect((await look(page, game.seats[0].token)).waiting).toEqual([1]);
});

test('with storage blocked it says so, plays, and saves to a file', async ({
  page,
  context,
  player,
}, info) => {
  const block = (name: string) =>
    `Object.defineProperty(self, '${name}', { get() { throw new DOMException('', 'SecurityError'); } });`;
  await page.addInitScript(block('localStorage'));
  await context.route(/keeper/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: block('indexedDB') + (await response.text()) });
  });
  await page.goto('./');
  const notice = page.getByRole('region', { name: 'Storage' });
  await expect(notice).toContainText('your battles are lost when you close this page');
  await player.press(notice.getByRole('button', { name: 'Close' }));

  await page.goto('#/new/first-skirmish');
  await player.play(player.button('Start'));
  await player.order(0);
  await player.press(page.getByRole('link', { name: 'Home' }));
  await saveEverything(page, page, info.outputPath('all.zip'));
  program(info.outputPath('games'), 'import', info.outputPath('all.zip'));
  expect(program(info.outputPath('games'), 'games')).toContain('First Skirmish');
});

test('everything goes from the program to the site and back', async ({ page }, info) => {
  const [games, there, back] = ['games', 'there.zip', 'back.zip'].map((it) => info.outputPath(it));
  const saves = ['campaign', 'ringmail-move'].map((it) => `../tests/data/format-1/${it}.json`);
  program(games, 'import', ...saves, '../tests/data/army-guy.toml');
  program(games, 'export', '--all', '--out', there);

  await page.addInitScript(() => (navigator.storage.persist = async () => true));
  await page.goto('./');
  await expect(page.getByText('may clear them')).toBeVisible();
  await page.getByRole('button', { name: /^Play First Skirmish/ }).click();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByLabel('Open a saved battle').setInputFiles(there);
  await expect(page.getByText('3 added, and 0 here already')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Your campaigns' })).toBeVisible();
  await expect(page.getByText('kept in this browser, and nowhere else')).toBeVisible();

  await expect(page.getByRole('link', { name: 'Carry on with First Skirmish' })).toBeVisible();

  // Of two tables that were never saved, the one with a fault is named.
  for (const name of ['Café Ridge', 'Broken']) {
    await page.goto('./#/build/first-skirmish');
    await page.getByRole('button', { name: 'Battle', exact: true }).click();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByRole('link', { name: 'Home' }).click();
  }
  await page.evaluate(() => {
    for (const [key, text] of Object.entries<string>(localStorage)) {
      if (text.includes('"Broken"')) localStorage.setItem(key, text.replace('rifleman', 'ninja'));
    }
  });
  await page.reload();
  await saveEverything(page, page, back);
  await expect(page.getByRole('alert')).toContainText('does not have your work on “Broken”.');
  expect(program(games, 'import', back)).toBe('2 added, and 3 here already\n');
});
