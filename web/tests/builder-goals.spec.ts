import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import type { BuilderGame } from '../src/api/types';
import { build, checked, exported, exportedText, read } from './building';
import { PHONE, type Player, test } from './player';

/** The manual's first scenario, with every one of its examples of goals, taken up in the middle. */
function everyExample(): string {
  const manual = readFileSync('../docs/scenarios.md', 'utf8');
  const blocks = (tag: string) =>
    [...manual.matchAll(new RegExp(`\`\`\`toml ${tag}\n([^\`]*)`, 'g'))].map(([, text]) => text);
  return ['first_turn = 2', blocks('whole')[0], ...blocks('goals')]
    .join('\n')
    .replace('edge = "north"', 'edge = "north"\npoints = 3\nalready_lost = 2');
}

async function importText(page: Page, player: Player, text: string) {
  await page.goto('/#/build');
  await player.press(player.button('Menu'));
  const file = { name: 'goals.toml', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.getByLabel('Open a file').setInputFiles(file);
  await expect(page.locator('h1')).toContainText('Over the Wall');
  await checked(page);
}

const say = (within: Page | Locator, word: string, label: string) =>
  within.getByLabel(word, { exact: true }).selectOption({ label });
const group = (within: Page | Locator, name: string) =>
  within.getByRole('group', { name, exact: true });
const nameBox = (page: Page) => page.getByLabel('Name', { exact: true });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a goal is built by taps, saved and exported', async ({ page, player }) => {
    await build(page, 'first-skirmish');
    for (const name of ['Goals', 'Hold a place']) await player.play(player.button(name));
    await player.press(group(page, 'Turns').getByLabel('More'));
    await player.press(player.button('or…'));
    const second = group(page, 'Part 2');
    await say(second, 'What happens', 'brings');
    await say(second, 'Where to', 'a new area…');
    await player.press(second.getByRole('button', { name: 'and…' }));
    await player.press(group(second, 'Part 2').getByRole('button', { name: 'not' }));
    await say(page, 'What it gains', 'scores');
    await page.getByLabel('Secret').check();
    await player.press(player.button('Strongpoint'));
    await nameBox(page).fill('Old <b>Mill</b>');
    await player.play(player.button('Done'));
    await expect(player.button(/^Green scores 1 point when it holds Old <b>Mill/)).toBeVisible();

    await player.press(player.button('Save'));
    await expect(player.button('Saved')).toBeVisible();
    await page.reload();
    await checked(page);
    const text = await exportedText(page, player);
    expect(text).toContain('[[area]]\nname = "Old <b>Mill</b>"\n');
    expect(text).toContain('[[goal]]\nside = "Green"\npoints = 1\nsecret = true\n');
    const fetched = { delivered: 'Treasure', to: 'Strongpoint 2' };
    const any = [{ holds: 'Old <b>Mill</b>', turns: 3 }, { all: [fetched, { not: { turn: 5 } }] }];
    const { goal } = await read(page, { type: 'file', name: 'exported', text });
    expect(goal).toMatchObject([{ when: { any } }]);
  });
});

test('a file with every sort of goal comes out as it went in', async ({ page, player }) => {
  const text = everyExample();
  const original = await read(page, { type: 'file', name: 'goals', text });
  await importText(page, player, text);
  await player.press(player.button('Goals'));
  for (const line of await player.button(/ when |^\w+: /).all()) {
    await player.press(line);
    await player.button('Done').waitFor();
    await player.press(player.button('Goals'));
  }
  for (const name of ['Armies', 'Battle']) await player.press(player.button(name));
  expect(await exported(page, player)).toEqual(original);
});

test('a goal follows a new name, and outlasts what it names', async ({ page, player }) => {
  await importText(page, player, everyExample());
  for (const name of ['Goals', 'Gate']) await player.press(player.button(name));
  await nameBox(page).fill('');
  await nameBox(page).pressSequentially('Well');
  await expect(page.getByRole('alert')).toHaveText('That name is taken.');
  await nameBox(page).pressSequentially(' gate');
  await player.play(player.button('Remove'));
  await player.press(page.locator('footer').getByText('Goal 1: “Well gate” has gone.'));
  await expect(page.getByLabel('Which area').locator(':checked')).toHaveText('Well gate (gone)');
  await player.play(player.button('Undo'));
  await expect(page.getByLabel('Which area').locator(':checked')).toHaveText('Well gate');

  for (const name of ['Armies', /^Able squad/]) await player.press(player.button(name));
  await nameBox(page).fill('Fox squad');
  await nameBox(page).press('Tab');
  await nameBox(page).fill('');
  await page.keyboard.press('Escape');
  const text = await exportedText(page, player);
  for (const line of [
    'holds = "Well gate"',
    'holds = "Well"',
    `lost = "Green's Fox squad"`,
    `lost = "Tan's Fox squad"`,
  ]) {
    expect(text).toContain(line);
  }
});

test('areas, things and a hidden unit are moved on the table', async ({ page, player }) => {
  await importText(page, player, everyExample());
  const at = (x: number, y: number) => player.inches(x / 2.54, y / 2.54);
  await expect(page.locator('.tag', { hasText: 'Ambush' })).toContainText('hidden');
  await player.drag(await at(45, 36), await at(60, 36));
  await player.drag(await at(75, 45), await at(80, 20));
  await player.drag(await at(20, 27), await at(20, 17));
  for (const key of ['ArrowRight', '+']) await page.keyboard.press(key);
  const { area, thing, side } = await exported(page, player);
  const near = (...pair: number[]) => pair.map((count) => expect.closeTo(count, 0));
  expect(side[1]?.unit.at(-1)).toMatchObject({ at: near(60, 36), hidden: true });
  expect(thing[0]?.at).toEqual(near(80, 20));
  expect(area[1]).toMatchObject({ at: near(21, 20), radius: 6.9 });

  await player.press(page.getByRole('radio', { name: 'Outline' }));
  await player.press(player.button('Corners'));
  await player.button('Corner 1').press('Delete');
  expect((await exported(page, player)).area[1]?.polygon).toHaveLength(3);
});

test('a unit is held in reserve until an event', async ({ page, player }) => {
  await build(page, 'first-skirmish');
  for (const name of ['Armies', /^Able squad/]) await player.press(player.button(name));
  await player.press(page.getByText('Reserves, waves and hiding'));
  await player.press(page.getByRole('radio', { name: 'In reserve' }));
  await say(page, 'What happens', 'it is after');
  await say(page, 'Where it enters', 'the east edge');
  await player.press(group(page, 'Times that it comes back').getByLabel('More'));
  await player.press(player.button('Alarm'));
  await nameBox(page).fill('Whistle');
  await page.getByLabel('Line of story').fill('A whistle blows.');
  const { event, side } = await exported(page, player);
  expect(event).toMatchObject([{ name: 'Whistle', say: 'A whistle blows.', when: { turn: 3 } }]);
  expect(side[0]?.unit[0]).toMatchObject({
    arrives: { happened: 'Whistle' },
    enters: 'east',
    returns: 1,
    at: null,
  });
});

test('in every game, each ready start is sound as it comes', async ({ page, player }) => {
  for (const scenario of ['first-skirmish', 'fireteams', 'the-bridge', 'first-joust']) {
    await build(page, scenario);
    await player.press(player.button('Goals'));
    for (const start of await group(page, 'Add a goal').getByRole('button').all()) {
      await player.press(start);
      await player.press(player.button('Goals'));
    }
    await page.getByLabel('Play for these goals only').check();
    const { goal, objective } = await exported(page, player);
    expect([goal.length, objective.kind], scenario).toEqual([6, 'goals']);
  }
});

test('every game keeps the goals and teams of eight sides', async ({ page, player }) => {
  const games: BuilderGame[] = await (await page.request.get('/api/v1/builder/games')).json();
  await build(page, 'new');
  for (const name of ['Goals', 'Hold a place']) await player.play(player.button(name));
  for (const { id, kit } of games.toReversed()) {
    await player.press(player.button('Battle'));
    const before = page.url();
    await page.getByRole('combobox', { name: 'Game' }).selectOption(id);
    await expect(page).not.toHaveURL(before);
    await expect(page.locator('footer')).toContainText('This is a new table');
    await player.play(player.button('Armies'));
    const teams = page.getByRole('combobox', { name: 'Team' });
    while ((await teams.count()) < 8) await player.play(player.button('Add a side'));
    for (const nth of [0, 7]) await teams.nth(nth).selectOption('A');
    const { side, goal } = await exported(page, player);
    expect(
      side.map(({ name }) => name),
      id,
    ).toEqual(kit.side_names.slice(0, 8));
    expect([side[0]?.team, side[7]?.team], id).toEqual(['A', 'A']);
    expect(goal, id).toMatchObject([{ side: side[0]?.name, when: { holds: 'Strongpoint' } }]);
  }
});
