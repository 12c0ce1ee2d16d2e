// Tables, set-ups and lab questions last through reloads, Back and a second tab.

import { expect, type Page } from '@playwright/test';
import { PHONE, test } from './player';

test.use(PHONE);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

async function rename(page: Page, name: string) {
  await button(page, 'Battle').tap();
  await page.getByLabel('Name', { exact: true }).fill(name);
}

async function save(page: Page) {
  await button(page, 'Save').tap();
  await button(page, 'Saved').waitFor();
}

test('no table takes the place of another', async ({ page, context }) => {
  await page.goto('/#/build/new');
  await rename(page, 'Table A');
  await save(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await button(second, 'Saved').waitFor();

  await page.getByRole('combobox', { name: 'Game' }).selectOption('Ringmail');
  await expect(page.locator('h1')).toContainText('Table A (Ringmail)');
  await link(page, 'Home').tap();
  await link(page, 'Build a table').tap();
  await rename(page, 'Table B');
  await page.reload();
  await save(page);
  await link(page, 'Home').tap();
  const names = (shelf: string) => page.getByRole('region', { name: shelf }).getByRole('heading');
  await expect(names('My scenarios')).toHaveText(['My scenarios', 'Table A', 'Table B']);
  await expect(names('Unsaved')).toHaveText(['Unsaved tables', 'Table A (Ringmail)']);

  for (const name of ['Delete Table A', 'Delete']) await button(page, name).tap();
  await expect(button(second, 'Save')).toBeVisible();
  await page.goto('/#/new/no-such-battle');
  await expect(page.getByRole('alert')).toContainText('no such scenario');
});

test("a set-up's choices reach the battle, and the list shows its allies", async ({
  page,
  player,
}) => {
  await page.goto('/#/new/four-corners');
  await player.command('Blue');
  await page.getByRole('radio', { name: 'People against' }).tap();
  await page.reload();
  await link(page, 'Change the table').tap();
  await player.ready();
  await button(page, 'Play').tap();
  await player.play(button(page, 'Start'));
  await page.goBack();
  await expect(page.getByText('Green and Blue against Tan and Red')).toBeVisible();
  await link(page, 'Home').tap();
  await expect(page.getByText(/Green .* and Blue .* against Tan .* and Red/)).toBeVisible();
});

test('the lab answers for a table as it now is, and marks an old answer', async ({
  page,
  context,
  player,
}) => {
  await page.goto('/#/build/first-skirmish');
  await rename(page, 'Ours');
  await save(page);
  const builder = await context.newPage();
  await builder.goto(page.url());
  await page.goto('/#/lab');
  await page.getByLabel('Scenario').selectOption('Ours');
  await page.getByRole('combobox', { name: 'Battles' }).selectOption('100');
  await button(page, 'Find out').tap();
  await player.status.waitFor();
  await page.reload();
  const losses = page.getByRole('region', { name: 'Average losses' });
  await expect(losses).toContainText('Able squad');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await button(builder, 'Armies').tap();
  await builder.getByRole('button', { name: 'Able squad' }).tap();
  await builder.getByLabel('Name', { exact: true }).last().fill('Zebra squad');
  await save(builder);
  await expect(page.getByRole('alert')).toContainText('out of date');
  await button(page, 'Ask again').tap();
  await expect(losses).toContainText('Zebra squad');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.getByText('Armies, commanders and rules').tap();
  await page.getByLabel('Very hard shots').check();
  await expect(page.getByRole('alert')).toContainText('out of date');
});

test('with storage blocked, a table is still built, saved and played', async ({ page, player }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('/#/build/first-skirmish');
  await rename(page, 'Ours');
  await expect(page.locator('footer')).toContainText('Save before you close');
  await save(page);
  await button(page, 'Play').tap();
  await player.play(button(page, 'Start'));
  await expect(player.clock).toContainText('Ours');
});
