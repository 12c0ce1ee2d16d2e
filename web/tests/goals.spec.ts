// A scenario's own goals, areas, reserves and hidden units, and battles of more than two sides.

import { expect, type Page } from '@playwright/test';
import type { MyScenario } from '../src/api/types';
import { audit } from './audit';
import { expectToFit } from './fit';
import { PHONE, type Player, test } from './player';

/** Green wins on turn 2 by standing still. Its Scouts get away on turn 1, and its Relief comes on turn 2. */
const GATE = `
format = 1
name = "The Gate"
rulebook = "toy-soldiers"
table = { unit = "cm", width = 150, depth = 120 }
objective = { kind = "goals" }
# Tan has no shot on turn 1, so the dice cannot stop Green.
terrain = [
  { kind = "building", polygon = [[95, 75], [145, 75], [145, 85], [95, 85]] },
  { kind = "building", polygon = [[30, 96], [70, 96], [70, 103], [30, 103]] },
]
area = [
  { name = "Gate", at = [45, 12], radius = 10 },
  { name = "Boats", at = [110, 10], radius = 9 },
  { name = "<b>Old Mill</b> beyond the very long & winding lane", at = [30, 70], radius = 12 },
]
thing = [{ name = "Plans", at = [75, 50], look = "treasure" }]
goal = [
  { side = "Green", when = { holds = "Gate", turns = 2 } },
  { side = "Green", when = { left = "Boats", by = "Scouts", figures = 2 }, points = 2 },
  { side = "Tan", when = { delivered = "Plans", to = "north" } },
  { side = "Tan", when = { lost = "Able squad" }, points = 5, secret = true },
]

[[side]]
name = "Green"
edge = "south"
unit = [
  { name = "Able squad", figures = { rifleman = 4 }, at = [45, 12] },
  { name = "Scouts", figures = { rifleman = 2 }, at = [110, 10] },
  { name = "Relief", figures = { rifleman = 2 }, arrives = { turn = 2 }, enters = "west", returns = 2 },
]

[[side]]
name = "Tan"
edge = "north"
unit = [
  { name = "Fox squad", figures = { rifleman = 3 }, at = [45, 112] },
  { name = "Lurkers", figures = { bazooka = 2 }, at = [120, 92], hidden = true },
]
`;
/** Figures, by id. */
const [SCOUT, RELIEF, LURKER] = [4, 6, 11];

/** The first side has a unit hidden behind a building. */
const AMBUSH = (rulebook: string, kind: string) => `
format = 1
name = "Ambush"
rulebook = "${rulebook}"
table = { unit = "cm", width = 150, depth = 120 }
objective = { kind = "goals" }
terrain = [{ kind = "building", polygon = [[70, 38], [120, 38], [120, 48], [70, 48]] }]
area = [{ name = "Ford", at = [75, 60], radius = 10 }]
goal = [{ side = "Green", when = { holds = "Ford" } }, { side = "Tan", when = { turn = 9 } }]

[[side]]
name = "Green"
edge = "south"
unit = [
  { name = "Bait", figures = { ${kind} = 4 }, at = [45, 12] },
  { name = "Lurkers", figures = { ${kind} = 4 }, at = [100, 28], hidden = true },
]

[[side]]
name = "Tan"
edge = "north"
unit = [{ name = "Column", figures = { ${kind} = 4 }, at = [20, 112] }]
`;

const dialog = (page: Page) => page.getByRole('dialog');
const goals = (page: Page) => page.getByRole('button', { name: /^Goals/ });

/** Stands still until something is to be seen. */
async function waitFor(player: Player, isDone: () => Promise<boolean>) {
  while (!(await isDone())) await player.carryOn();
}

const isTurn = (player: Player, turn: number) => async () =>
  (await player.clock.innerText()).includes(`Turn ${turn}`);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('goals are in view from set-up to the result, and the enemy’s secrets are not', async ({
    page,
    player,
  }) => {
    await player.open(GATE);
    await expect(page.getByRole('list', { name: 'Briefing' })).toContainText('Relief arrives');
    await expect(page.getByRole('region', { name: 'Tan' })).toContainText(
      '3 men, and more in hiding',
    );
    await expect(page.locator('main')).not.toContainText('Lurkers');
    await player.play(player.button('Start'));

    const line = page.locator('[data-goals]');
    await expect(line).toContainText('Gate held 0 turns of 2');
    await expect(page.locator('[data-place]', { hasText: 'Plans' })).toBeVisible();
    await expect(page.locator('[data-area].wanted')).toHaveCount(3);
    await expect(player.figure(RELIEF)).toHaveCount(0);
    await expect(player.figure(LURKER)).toHaveCount(0);
    await audit(page, 'A battle with goals');
    await expectToFit(page);

    await page.setViewportSize(PHONE.viewport);
    await player.press(goals(page));
    await expect(dialog(page)).toContainText('Relief: in reserve, comes back 2 times');
    await expect(dialog(page)).not.toContainText(/Lurkers|Secret/);
    await audit(page, 'The goals');
    await player.press(player.button('Close'));

    await waitFor(player, isTurn(player, 2));
    await expect(line).toContainText('Gate held 1 turn of 2');
    await expect(player.figure(SCOUT)).toHaveCount(0);
    await expect(player.figure(RELIEF)).toHaveCount(1);
    await player.press(line);
    await expect(dialog(page)).toContainText('Scouts: got away');
    await expect(dialog(page).getByText('Gained')).toHaveCount(1);
    await player.press(player.button('Close'));

    await waitFor(player, () => player.rematch.isVisible());
    await expect(dialog(page).getByRole('listitem').filter({ hasText: 'Secret' })).toContainText(
      'Able squad',
    );
  });

  for (const [rulebook, kind] of [
    ['toy-soldiers', 'rifleman'],
    ['army-guy', 'rifleman'],
    ['small-wars', 'infantry'],
    ['ringmail', 'infantry'],
  ] as const) {
    test(`a hidden unit comes out in ${rulebook}`, async ({ page, player }) => {
      await player.start(AMBUSH(rulebook, kind));
      const reveal = player.button('Reveal Lurkers');
      await waitFor(player, () => reveal.isVisible());
      await expect(reveal).toHaveAttribute('aria-pressed', 'false');
      await expect(player.figure(4)).toHaveCount(0);
      await expectToFit(page);
      await page.setViewportSize(PHONE.viewport);

      const main = page.locator('aside footer > button:not(.tool)');
      const usual = await main.innerText();
      await player.play(reveal);
      await player.play(player.button('Stay hidden'));
      await expect(main).toHaveText(usual);
      await player.play(reveal);
      await player.play(player.button('Come out'));
      await expect(player.figure(4)).toHaveCount(1);
      await expect(reveal).toHaveCount(0);
    });
  }

  test('the line of goals cuts no fact short, and the bar counts toys and not waves', async ({
    page,
    player,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto('/#/new/two-bridges');
    await player.play(player.button('Start'));
    await expect(page.getByRole('list', { name: 'Men left' })).toHaveText(/Green\s*15\s*Tan\s*15/);
    const facts = page.locator('[data-goals] li');
    await expect(facts.first()).toHaveText('West Bridge not held');
    await expect(facts.first()).toBeInViewport({ ratio: 0.99 });
    const cut = await facts
      .locator('span:not(.unseen)')
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(cut).toBe(0);
    await expect(page.locator('[data-goals]').getByTitle('0 points').last()).toBeInViewport({
      ratio: 0.99,
    });
  });

  test('a side that is all in hiding may finish, or come out', async ({ page, player }) => {
    await player.start(AMBUSH('small-wars', 'infantry').replace(/.*"Bait".*\n/, ''));
    await waitFor(player, () => player.button('Reveal Lurkers').isVisible());
    await expect(player.finish).toHaveClass(/primary/);
    await expectToFit(page);
    await player.play(player.button('Reveal Lurkers'));
    await player.play(player.button('Come out'));
    await expect(player.figure(0)).toHaveCount(1);
  });

  test('eight sides fit in Small Wars', async ({ page, player }) => {
    await player.open(
      AMBUSH('small-wars', 'infantry').replace('150, depth = 120', '300, depth = 240'),
    );
    for (let added = 1; added <= 6; added++) {
      await player.press(player.button(added % 2 ? 'Add an enemy' : 'Add an ally'));
      await expect(player.button(/^Remove /)).toHaveCount(added);
    }
    await player.press(player.button('Add an enemy'));
    await expect(page.getByRole('alert')).toContainText(/no room|all the sides/);
    await player.play(player.button('Start'));
    await expectToFit(page);
    await page.setViewportSize({ width: 320, height: 568 });
    await player.press(page.locator('[data-goals]'));
    await expect(dialog(page)).toContainText('Ford');
  });
});

test('a shared screen keeps each side’s secrets from the other', async ({ page, player }) => {
  await player.start(GATE, 'Tan');
  const body = page.locator('body');
  const look = async (check: () => Promise<void>) => {
    await player.press(goals(page));
    await check();
    await player.press(player.button('Close'));
  };
  const hasNoSecrets = () => expect(body).not.toContainText(/Lurkers|Secret/);

  await player.play(player.button('I am Green'));
  await look(hasNoSecrets);
  await player.order(1);
  await hasNoSecrets();
  await player.play(player.button('I am Tan'));
  await expect(player.button('Reveal Lurkers')).toBeVisible();
  await look(async () => {
    await expect(dialog(page)).toContainText('Lurkers: hidden');
    await expect(dialog(page)).toContainText('Secret');
  });
  await player.order(1);

  // Each side now moves in the open, with the other looking on.
  for (let mover = 0; mover < 2; mover++) {
    await expect(player.phase).toHaveText('Move');
    await look(hasNoSecrets);
    await player.press(player.button('Menu'));
    await expect(dialog(page)).not.toContainText(/bazooka/i);
    await player.press(player.button('Close'));
    if (mover === 0) await player.play(player.finish);
  }
  await player.press(player.button('Peek at my orders'));
  await player.press(player.button('I am Tan'));
  await expect(body).toContainText('Lurkers (hidden)');
});

test('an undo puts a unit back in hiding, among the toys too', async ({ page, player }) => {
  await player.start(AMBUSH('toy-soldiers', 'rifleman'));
  await player.press(player.button('Show the toys in 3D'));
  await expect(player.canvases).toHaveCount(2);
  await expect(page.locator('[data-place]', { hasText: 'Ford' })).toBeVisible();
  await player.play(player.button('Reveal Lurkers'));
  await player.play(player.button('Come out'));
  await expect(page.getByRole('radiogroup')).toHaveCount(2);
  await player.play(player.button('Undo'));
  await expect(player.button('Reveal Lurkers')).toBeVisible();
  await expect(page.getByText('Lurkers (hidden)')).toBeVisible();
});

test('a battle with secrets is saved as a scenario, but not downloaded', async ({
  page,
  player,
}) => {
  await player.start(GATE);
  await player.press(player.button('Menu'));
  await player.press(page.getByRole('link', { name: 'Replay or save…' }));
  await expect(page.locator('[data-area]')).not.toHaveCount(0);
  await player.press(player.button('Save'));
  await player.press(player.button(/^Replay file/));
  await expect(page.getByRole('alert')).toContainText('over');

  await page.goBack();
  await player.press(player.button('Menu'));
  await player.press(player.button('Save as a scenario'));
  await player.press(page.getByRole('link', { name: 'Open it' }));
  await expect(page.getByRole('list', { name: 'Briefing' })).toContainText('Gate');
  await player.press(player.button('Print for a real table…'));
  await expect(page.getByRole('checkbox', { name: 'Briefings' })).toBeChecked();
});

test('added sides outlast a reload, and can be taken away', async ({ page, player }) => {
  await player.choose('First Skirmish');
  const added = player.button(/^Remove /);
  await player.press(player.button('Add an enemy'));
  await expect(added).toHaveCount(1);
  await player.press(player.button('Add an ally'));
  await expect(added).toHaveCount(2);
  const lastPerson = page
    .getByRole('radiogroup', { name: /^Who commands/ })
    .last()
    .getByRole('radio')
    .first();
  await player.press(lastPerson);
  await page.reload();
  await expect(added).toHaveCount(2);
  await audit(page, 'A set-up with added sides');

  await player.press(added.first());
  await expect(added).toHaveCount(1);
  await expect(lastPerson).toBeChecked();
  await player.press(player.button('Start'));
  await expect(page.getByRole('listitem', { name: /^Allies: Green and/ })).toBeAttached();

  await page.goBack();
  await player.press(player.button('Reset'));
  await player.press(player.button('Reset them'));
  await expect(added).toHaveCount(0);
  await expect(page.getByRole('radiogroup', { name: /^Who commands/ })).toHaveCount(2);
});

test('the lab says which goal decided, with any added sides', async ({ page, player }) => {
  await player.open(GATE.replace('format = 1', 'format = 1\nturn_limit = 2'));
  await player.press(player.button('Add an ally'));
  await expect(player.button(/^Remove /)).toHaveCount(1);
  await player.press(player.button('Is it fair?'));
  await player.press(page.getByRole('link', { name: 'See more in the lab' }));
  await expect(page.getByRole('heading', { name: 'Which goal decided' })).toBeVisible();
  await expect(player.button('Ask again')).toHaveCount(0);
});

test('the umpire has the goals and who is off the table', async ({ page, player }) => {
  await player.open(GATE.replace('format = 1', 'format = 1\nplay = "real-table"'));
  await player.press(player.button('Start'));
  const roster = page.getByRole('complementary', { name: 'Roster' });
  await expect(roster.getByRole('region', { name: 'Goals' })).toContainText('Gate held 0 turns');
  await expect(roster.locator('.reminder')).toHaveText(['In reserve', /^Comes back 2/, 'hidden']);
  await expect(roster).not.toContainText('Secret');
});

test('a campaign is fought on a saved table', async ({ page, player }) => {
  const post = async (path: string, data: object) =>
    (await page.request.post(`/api/v1${path}`, { data })).json();
  const text = AMBUSH('ringmail', 'infantry').replace(', hidden = true', '');
  const file = await post('/builder/open', { type: 'file', name: 'ambush.toml', text });
  const saved: MyScenario = await post('/scenarios/mine', file);
  await page.goto('/#/campaign');
  await player.press(player.button('Raise the armies'));
  await player.press(player.button('Let the sergeant choose'));
  await player.press(page.locator('label', { hasText: saved.name }));
  await player.play(player.button('Fight battle 1'));
  await expect(goals(page)).toContainText('Ford');
});
