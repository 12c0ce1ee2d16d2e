import { expect, type Page } from '@playwright/test';
import { hastily } from './hands';
import { PHONE } from './player';
import { test } from './server';

test.use(PHONE);

/** Someone beside a real table, with a phone. */
class Umpire {
  taps = 0;
  readonly card;
  readonly question;

  constructor(readonly page: Page) {
    this.card = page.getByRole('region', { name: 'The question' });
    this.question = this.card.getByRole('heading');
  }

  /** Takes toys out of the scenario's box until each side has these. */
  async start(
    scenario: string,
    armies: Record<string, Record<string, number>>,
    ...choices: string[]
  ) {
    await this.page.goto(`/#/umpire/${scenario}`);
    for (const name of choices) await this.page.getByRole('radio', { name }).last().tap();
    for (const [side, toys] of Object.entries(armies)) {
      const army = this.page.getByRole('region', { name: side });
      for (const [kind, count] of Object.entries(toys)) {
        const stepper = army.getByRole('group', { name: kind, exact: true });
        const more = count - Number(await stepper.getByRole('status').textContent());
        const button = stepper.getByRole('button', { name: more > 0 ? 'More' : 'Fewer' });
        if (more !== 0) await button.click({ clickCount: Math.abs(more) });
      }
    }
    await this.page.getByRole('button', { name: 'Start' }).tap();
  }

  async tap(...labels: string[]) {
    for (const name of labels)
      await this.answer(() => this.card.getByRole('button', { name }).first().tap());
  }

  /** Throws one after another, each as its faces or cards. */
  async throw(...throws: string[]) {
    const keys = this.card
      .getByRole('group', { name: /Faces thrown|Cards drawn/ })
      .getByRole('button');
    for (const faces of throws) {
      await this.expectTalliesInView();
      await this.answer(async () => {
        for (const face of faces) await keys.nth({ b: 0, r: 1 }[face] ?? Number(face) - 1).tap();
      });
    }
  }

  /** On the smallest phone, with no scrolling. */
  async expectTalliesInView() {
    await this.card.locator('.keys').waitFor();
    if (await this.card.getByRole('button', { name: /^Change/ }).count()) return;
    await this.page.setViewportSize({ width: 320, height: 568 });
    await this.card.evaluate((card) => card.scrollTo(0, 0));
    await expect(this.card.locator('.keys, .tally').last()).toBeInViewport({ ratio: 0.99 });
    await this.page.setViewportSize(PHONE.viewport);
  }

  /** Does something, and waits for the next question. */
  async answer(deed: () => Promise<void>) {
    const old = await this.card.elementHandle();
    await deed();
    await old?.waitForElementState('hidden');
    this.taps++;
  }

  async expectVictory(side: string) {
    await expect(this.page.getByRole('dialog', { name: `Victory for ${side}!` })).toBeVisible();
  }
}

test('Toy Soldiers: secret orders, cover, a sum for the child, a slip, and the result', async ({
  page,
}) => {
  const umpire = new Umpire(page);
  await umpire.start('first-skirmish', { Green: { Rifleman: 3 }, Tan: { Rifleman: 2 } });
  await page.getByRole('button', { name: 'Roster' }).tap();
  await expect(page.getByRole('dialog').getByText('Rifleman × 3')).toBeInViewport();
  await page.getByRole('button', { name: 'Close' }).tap();
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('radio', { name: 'Let me do the sum' }).tap();
  await page.getByRole('button', { name: 'Close' }).tap();
  await umpire.tap('On the phone');
  await umpire.throw('52');
  await page.getByRole('button', { name: 'I am Green' }).tap();
  await page.getByRole('radio', { name: 'Shoot' }).tap();
  await umpire.tap('Give orders');
  await page.getByRole('button', { name: 'I am Tan' }).tap();
  await umpire.tap('Give orders', 'It moves', 'Squad');
  await page.getByRole('checkbox', { name: 'Forest' }).tap();
  await umpire.tap('Aim');

  await expect(umpire.card).toContainText('4 + 1 forest = ?');
  await page.getByRole('button', { name: '6', exact: true }).tap();
  await expect(umpire.card).toContainText('It is less than 6.');
  await page.getByRole('button', { name: '5', exact: true }).tap();
  // 1 − (4/6)³
  await expect(umpire.card).toContainText('At least one hit: 70% (19/27)');
  await umpire.throw('514');
  await expect(page.getByRole('log')).toContainText('1 hit');
  await umpire.answer(() => page.getByRole('button', { name: 'Back' }).tap());
  await expect(page.getByRole('log')).not.toContainText('1 hit');
  await umpire.throw('2');
  await expect(page.getByRole('log')).toContainText('1 hit');
  await page.reload();
  await umpire.answer(() => page.getByRole('button', { name: 'Back' }).tap());
  await page.getByRole('button', { name: 'Change 2' }).tap();
  await umpire.throw('6');
  await umpire.expectVictory('Green');
});

test('Army Guy: five taps to a shot, and an overrule that outlasts a reload', async ({ page }) => {
  const umpire = new Umpire(page);
  await umpire.start('fireteams', { Tan: { Rifleman: 1, Gunner: 0 } });
  await umpire.throw('6611');
  await umpire.tap('We are ready', 'We have moved', 'We have moved', 'We have moved');
  umpire.taps = 0;
  await umpire.tap('Rifleman A', 'Walked', 'Quarter cover', 'Roll the dice');
  expect(umpire.taps).toBeLessThanOrEqual(5);
  await expect(umpire.card).toContainText('6 + 3 walking + 1 quarter cover = 10');
  await umpire.throw('55', '12', '13');

  await page.getByRole('button', { name: 'Overrule' }).tap();
  await page.getByText("Tan's Fireteam").tap();
  await page
    .getByRole('group', { name: 'Rifleman A' })
    .getByRole('combobox', { name: 'Hits' })
    .selectOption('2');
  await expect(page.getByRole('log')).toContainText('The umpire overrules');
  await page.reload();
  await umpire.tap('We have moved', 'Nobody shoots', 'We have moved');
  await umpire.tap('Rifleman B', 'He stood still', 'No cover', 'Roll the dice');
  await umpire.throw('33');
  await umpire.expectVictory('Green');
});

test('the computer commands real toys, in centimetres and aloud, on a screen that stays lit', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const heard: string[] = [];
    Object.assign(window, { heard });
    speechSynthesis.speak = ({ text }) => void heard.push(text);
    const request = async () => (heard.push('lit'), { release: () => heard.push('released') });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const heard = () => page.evaluate(() => (window as unknown as { heard: string[] }).heard);
  const umpire = new Umpire(page);
  await umpire.start('fireteams', { Green: { Rifleman: 1, Gunner: 0 } }, 'Bold', 'Centimetres');
  await page.getByRole('button', { name: 'Read to me' }).tap();
  await umpire.throw('1166');
  await expect(umpire.card.getByRole('figure')).toBeInViewport({ ratio: 0.99 });
  await expect(umpire.card).toContainText('The computer commands Tan');
  await umpire.tap('We are ready');
  // A walk of 4 in, to the nearest centimetre
  const order = /^Move each man of Tan's Fireteam up to 10.cm towards the nearest enemy/;
  await expect(umpire.question).toHaveText(order);
  await expect.poll(heard).toContainEqual(expect.stringMatching(order));
  await umpire.tap('It has moved', 'We have moved');
  await expect(umpire.question).toHaveText("Can Tan's Fireteam see any of yours?");
  await umpire.tap('Yes', 'It has moved', 'Gunner E', 'He stood still', 'No cover');
  expect((await heard()).filter((it) => ['lit', 'released'].includes(it))).toEqual(['lit']);
  // Its own dice: 28 shots, of which two must hit.
  await umpire.tap('Roll the dice');
  await umpire.expectVictory('Tan');
  await expect.poll(heard).toContain('released');
});

test('while setting up, the roster is shown only where there is room to read it', async ({
  page,
}) => {
  const umpire = new Umpire(page);
  await umpire.start('fireteams', {});
  const roster = page.locator('.muster .card');
  await expect(roster).toContainText('Rifleman × 4');
  expect((await roster.boundingBox())?.height).toBeGreaterThan(140);
  await umpire.throw('6611');
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(umpire.card.getByRole('figure')).toBeInViewport({ ratio: 0.99 });
  await expect(roster).toBeHidden();
  await page.getByRole('button', { name: 'Roster' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Rifleman × 4');
});

test('a volley is entered in one tap, and fired again in one more', async ({ page }) => {
  const umpire = new Umpire(page);
  await umpire.start('fireteams', { Tan: { Rifleman: 1, Gunner: 0 } });
  await umpire.throw('6611');
  await umpire.tap('We are ready', 'We have moved', 'We have moved');
  await umpire.tap('Then Rifleman A', 'He stood still', 'No cover', 'Roll the dice');
  const volley = umpire.card.getByRole('group', { name: 'The hits of all 3' });
  await umpire.answer(() => volley.getByRole('button', { name: '2' }).tap());
  await umpire.tap('We have moved', 'Nobody shoots', 'We have moved');
  await umpire.tap('Rifleman A again', 'Roll the dice');
  await umpire.answer(() => volley.getByRole('button', { name: '1' }).tap());
  await umpire.expectVictory('Green');
});

test('a double tap answers once, and dice outlast haste, an overrule and a reload', async ({
  page,
}) => {
  const umpire = new Umpire(page);
  await umpire.start('fireteams', {});
  await umpire.throw('6611');
  await umpire.tap('We are ready', 'We have moved', 'We have moved');
  const { x = 0, y = 0 } =
    (await page.getByRole('button', { name: 'We have moved' }).boundingBox()) ?? {};
  await umpire.answer(() => page.touchscreen.tap(x + 50, y + 20));
  await hastily(page, 200, () => page.touchscreen.tap(x + 55, y + 25));
  await umpire.tap('Rifleman A', 'He stood still', 'Rifleman A', 'No cover', 'Roll the dice');

  const entered = umpire.card.getByRole('button', { name: /^Change/ });
  const three = umpire.card.locator('.keys').getByRole('button', { name: '3' });
  await three.tap();
  await hastily(page, 150, () => three.tap());
  await expect(entered).toHaveCount(1);
  await hastily(page, 300, () => umpire.throw('3'));
  await hastily(page, 150, async () => {
    await page.keyboard.press('1');
    await umpire.answer(() => page.keyboard.press('1'));
    await page.keyboard.press('1');
    await page.keyboard.press('5');
  });
  await page.getByRole('button', { name: 'Overrule' }).tap();
  await page.getByText("Tan's Fireteam").tap();
  const man = page.getByRole('group', { name: 'Rifleman B' });
  await umpire.answer(async () => void (await man.getByLabel('Damage').selectOption('2')));
  await expect(man.getByLabel('Hits')).toHaveValue('1');
  await page.reload();
  await expect(umpire.card).toContainText('Shot 3 of 3');
  await expect(entered).toHaveAccessibleName('Change 5');
});

test('Small Wars: a volley, and a melee with real cards', async ({ page }) => {
  const umpire = new Umpire(page);
  const army = { Infantry: 8, Cavalry: 0 };
  await umpire.start('two-battalions', { Red: army, Blue: army });
  await umpire.tap('We are ready');
  await umpire.throw('52');
  await umpire.tap('We have moved', 'We have moved', 'Battalion', 'Up to 6 in', 'Nobody fires');
  // 5 ÷ 2 kills two, which leaves six to fight.
  await umpire.throw('23', '52');
  await umpire.tap('Battalion', 'Charges…', 'Front', 'Nobody fires');
  await umpire.throw('bbbbbbrrbbbb');
  await umpire.tap('It has moved');
  await umpire.expectVictory('Red');
});

test("Ringmail: a campaign's battle is umpired, and its result goes back to it", async ({
  page,
}) => {
  const umpire = new Umpire(page);
  const army = { commander: 'person' };
  const charter = {
    name: 'The Floor War',
    sides: [
      { name: 'Lion', ...army },
      { name: 'Falcon', ...army },
    ],
  };
  const { id } = await (await page.request.post('/api/v1/campaigns', { data: charter })).json();
  for (const side of [0, 1]) {
    const data = { battle: 1, side, figures: { cavalry: 2 - side } };
    await page.request.post(`/api/v1/campaigns/${id}/purchases`, { data });
  }
  await page.goto(`/#/campaign/${id}`);
  await page.getByRole('button', { name: 'Umpire real toys' }).tap();
  await umpire.tap('By ourselves', 'We have moved', 'Horse');
  await umpire.throw('6532');
  await umpire.tap('No more fights');
  await umpire.expectVictory('Lion');
  await page.getByRole('link', { name: 'Back to the campaign' }).tap();
  await expect(page.getByRole('heading', { name: 'Buy for battle 2' })).toBeVisible();
});

test('Ringmail: secret moves on two phones, a big screen, and a toy catapult that misfires', async ({
  page,
  context,
}) => {
  const game = {
    scenario: { type: 'built-in', id: 'first-joust' },
    commanders: ['person', 'person'],
    play: 'real-table',
    rules: { engines_from_turn: 2 },
    toys: [{ engine: 1, infantry: 1 }, { cavalry: 2 }],
  };
  const { id } = await (await page.request.post('/api/v1/games', { data: game })).json();
  await page.goto(`/#/game/${id}`);
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('button', { name: 'Invite or hand over' }).tap();
  const link = page.getByRole('textbox', { name: /^Link for/ });
  const umpiresLink = await link.inputValue();
  await page.getByRole('button', { name: 'New link' }).tap();
  await expect(link).not.toHaveValue(umpiresLink);
  const join = async (seat: string) => {
    await page.getByRole('list', { name: 'Seats' }).getByText(seat).tap();
    const device = await context.newPage();
    await device.goto(await link.inputValue());
    return device;
  };
  const [umpire, blue] = [new Umpire(page), new Umpire(await join('Blue'))];
  const television = await join('Watchers');
  await page.getByRole('button', { name: 'Close' }).tap();

  await umpire.tap('On the phone');
  await blue.card.getByRole('combobox').selectOption("Chase Red's Engine");
  await blue.card.getByRole('textbox').fill('<b>One goes left');
  await blue.tap('Give orders');
  await expect(page.getByRole('log')).toContainText('Blue gives secret orders.');
  await expect(page.getByRole('main')).not.toContainText('goes left');
  await blue.page.getByText('Your secret orders').tap();
  await expect(blue.page.getByText('One goes left')).toBeVisible();
  await page.getByRole('button', { name: 'I am Red' }).tap();
  await umpire.tap('Give orders');
  await expect(television.getByRole('log')).toContainText(
    "Cavalry: Chase Red's Engine. “<b>One goes left”",
  );

  await blue.page.getByRole('button', { name: 'Back' }).tap();
  await expect(blue.page.getByText('Waiting for Red or the umpire to agree.')).toBeVisible();
  const consent = page.getByRole('dialog', { name: 'Umpire, is that all right?' });
  await consent.getByRole('button', { name: 'No, play on' }).tap();
  await blue.page.close();
  for (const screen of [page, television])
    await expect(screen.getByText('Blue is not connected.')).toBeVisible();

  await umpire.tap('We have moved', "Red's Engine", 'A misfire', 'It hits');
  await page.getByRole('button', { name: "Blue's Cavalry" }).click({ clickCount: 2 });
  await umpire.tap('That is all');
  await umpire.expectVictory('Red');
  await expect(television.getByRole('list', { name: 'Losses' }).last()).toContainText(
    'Blue: 2 of 2 lost, and beaten at 2',
  );
  await page.getByRole('button', { name: 'Rematch' }).tap();
  await expect(television.getByRole('heading', { name: 'Setting up' })).toBeVisible();
});

test('on the narrowest phone the header has one row of controls, no tool spills, and a long question says so', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await new Umpire(page).start('first-skirmish', {});
  const tools = page.getByRole('navigation', { name: "Umpire's tools" }).getByRole('button');
  await expect(tools).toHaveCount(3);
  const spills = (buttons: Element[]) => buttons.filter((it) => it.scrollWidth > it.clientWidth);
  expect(await tools.evaluateAll(spills)).toEqual([]);
  const header = page.locator('header');
  const home = await header.getByRole('link', { name: 'Home' }).boundingBox();
  const menu = await header.getByRole('button', { name: 'Menu' }).boundingBox();
  expect(menu?.y).toBeLessThan((home?.y ?? 0) + 20);
  const more = page.getByText('More below');
  await page.setViewportSize({ width: 320, height: 400 });
  await expect(more).toBeInViewport();
  await page.getByRole('region', { name: 'The question' }).evaluate((it) => it.scrollBy(0, 1000));
  await expect(more).toBeHidden();
});

test('the list of games names the computer’s commander of real toys', async ({ page }) => {
  const umpire = new Umpire(page);
  await umpire.start('fireteams', {}, 'Bold');
  await umpire.card.waitFor();
  await page.getByRole('link', { name: 'Home' }).tap();
  await expect(page.getByText('Green (A person) against Tan (Bold)')).toBeAttached();
});
