// The engine in a browser plays as the program does.

import { expect } from '@playwright/test';
import type { Catalogue, GameCard, ScenarioFile } from '../../src/api/types';
import { PHONE, test } from '../player';
import { serve } from '../server';
import { ask, newGame, start, text } from './engine';

for (const game of ['toy-soldiers', 'army-guy', 'small-wars', 'ringmail']) {
  test(`a seed gives the same battles and tables as in the program, in ${game}`, async ({
    page,
    request,
  }, info) => {
    await page.goto('./');
    await serve(
      [],
      async (link) => {
        const native = async (method: string, path: string, data?: object) =>
          (
            await request.fetch(`${link}/api/v1${path}`, { method, data, failOnStatusCode: true })
          ).text();
        const { scenarios } = await ask<Catalogue>(page, 'GET', '/catalogue');
        const cards = scenarios.filter(({ field }) => field.rulebook === game);
        expect(cards.length).toBeGreaterThan(1);
        const levels = ['sergeant', 'recruit', 'random'];
        const battles = cards.map(({ id, field }, nth) =>
          newGame(
            id ?? '',
            field.sides.map((_, side) => levels[(nth * side) % levels.length]),
          ),
        );
        // The general is slow, so his battle is short.
        const short = { ...newGame(cards[0].id ?? '', ['general', 'random']), turn_limit: 2 };

        for (const battle of [...battles, short]) {
          const rerun = { game: battle, changes: {}, seed: 2 ** 40 + 7, number: null };
          const [here, there] = await Promise.all(
            [text.bind(null, page), native].map(async (send) => {
              const { id }: GameCard = JSON.parse(await send('POST', '/lab/replays', rerun));
              return send('GET', `/games/${id}/export`);
            }),
          );
          expect(there).toContain('"tinwar":"game"');
          expect(here === there, JSON.stringify(battle)).toBe(true);
        }

        const surprise = ['POST', `/builder/games/${game}/new`, { seed: 7 }] as const;
        expect(await ask<ScenarioFile>(page, ...surprise)).toEqual(
          JSON.parse(await native(...surprise)),
        );
      },
      info,
    );
  });
}

test('requests are answered while the computer thinks and the lab works', async ({ page }) => {
  await page.goto('./');
  const game = newGame('first-skirmish', ['marshal', 'marshal']);
  const question = { game, inquiry: { type: 'sim' }, battles: 1000, seed: 1 };
  const job = await ask<{ id: string }>(page, 'POST', '/lab/jobs', question);
  // A decision that never ends.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (letter: { task?: object }) {
      if (!letter.task) post.call(this, letter);
    };
  });
  const { id } = await start(page, 'first-skirmish', ['person', 'marshal']);
  await page.goto(`#/game/${id}`);
  await page.locator('button.confirm:enabled').click();
  await expect(page.locator('p[role=status]')).toContainText(/Tan/);
  expect(await ask(page, 'GET', `/lab/jobs/${job.id}`)).toMatchObject({ findings: null });
});

test('requests are answered while the odds are worked out', async ({ page }) => {
  await page.goto('./#/odds');
  await expect(page.getByText(/\d%/).first()).toBeVisible();
  // A question that never ends: its worker hears nothing more.
  await page.evaluate(() => {
    const [post, busy] = [Worker.prototype.postMessage, new Set<Worker>()];
    Worker.prototype.postMessage = function (letter: { message?: { path?: string } }) {
      if (letter.message?.path?.startsWith('/odds/')) busy.add(this);
      if (!busy.has(this)) post.call(this, letter);
      else document.body.dataset.stuck = '';
    };
  });
  ask(page, 'POST', '/odds/toy-soldiers', {}).catch(() => {});
  await page.locator('body[data-stuck]').waitFor();
  expect(await ask(page, 'GET', '/games')).toEqual([]);
});

test('two people play at one screen, print, and are told that Invite needs a host', async ({
  page,
  player,
}) => {
  await player.drill({ shared: true });
  for (const side of ['Green', 'Tan']) {
    await player.play(player.button(new RegExp(`I am ${side}`)));
    await player.order(0);
  }
  await expect(player.phase).not.toHaveText('Orders');

  for (const name of ['Menu', /Invite/]) await player.press(player.button(name));
  const dialog = page.getByRole('dialog', { name: 'Invite' });
  await expect(dialog).toContainText(/cargo install.*tinwar serve --lan/s);
  await expect(dialog.getByRole('option', { name: 'Another device' })).toHaveCount(0);
  await dialog.getByLabel('Played by').selectOption('recruit');
  await expect(dialog.getByRole('listitem').nth(1)).toContainText('Recruit');
  await page.keyboard.press('Escape');

  for (const name of ['Menu', /Print/]) await player.press(player.button(name));
  await expect(page.frameLocator('iframe').locator('body')).toContainText('Scouts');
});

test('a table is built and saved, and is there after a reload', async ({ page, player }) => {
  await page.goto('./#/build/first-skirmish');
  await player.press(player.button('Save'));
  await expect.poll(() => ask(page, 'GET', '/scenarios/mine')).toHaveLength(1);
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'My scenarios' })).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the umpire asks his questions, and goes on after a reload', async ({ page, player }) => {
    await page.goto('./#/umpire/first-skirmish');
    await player.press(player.button('Start'));
    const card = page.getByRole('region', { name: 'The question' });
    const first = await card.getByRole('heading').innerText();
    await player.press(card.getByRole('button').last());
    await expect(card.getByRole('heading')).not.toHaveText(first);
    const second = await card.getByRole('heading').innerText();
    await page.reload();
    await expect(card.getByRole('heading')).toHaveText(second);
  });
});
