// The lab, and saved house rules.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { DRILL, PHONE, type Player, test } from './player';

async function enter(page: Page, player: Player, question: string, battles = '100') {
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'The lab' }));
  await player.press(page.getByRole('radio', { name: question }));
  await page.getByRole('combobox', { name: 'Battles' }).selectOption(battles);
}

test('a report is charted and saved, and its battles can be watched', async ({ page, player }) => {
  await enter(page, player, 'Is it fair?');
  await player.press(player.button('Find out'));
  await expect(page.getByText('Of all 100 battles')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Average losses' })).toContainText('Wolf squad');

  const saving = page.waitForEvent('download');
  await player.press(player.button('Every battle, as CSV'));
  const sheet = readFileSync(await (await saving).path(), 'utf8');
  expect(sheet.trim().split('\n')).toHaveLength(101);

  await player.press(player.button('A win for Tan'));
  await page.getByRole('slider').press('End');
  await expect(player.status).toContainText('Tan wins');
  await page.goBack();
  await expect(page.getByText('Of all 100 battles')).toBeVisible();
});

test('a long job shows its progress, and can be stopped', async ({ page, player }) => {
  await enter(page, player, 'Try a range', '100,000');
  await player.press(player.button('Find out'));
  await expect(page.getByText(/Playing: [1-9][\d,]{2,} of/)).toBeVisible();
  await player.press(player.button('Stop'));
  await expect(page.getByText('Stopped early')).toBeVisible();
  await expect(page.getByRole('row')).toHaveCount(2);
});

test('saved house rules come back for play and for the lab', async ({ page, player }) => {
  await player.choose('First Skirmish');
  const hardShots = page.getByLabel('Very hard shots');
  await hardShots.check();
  await player.press(page.getByText('Saved house rules'));
  await page.getByLabel('A name for these rules').fill('<b>Ours</b>');
  await page.keyboard.press('Enter');
  await expect(player.button('<b>Ours</b>')).toHaveAttribute('aria-pressed', 'true');

  for (const name of ['Reset', 'Reset them']) await player.press(player.button(name));
  await page.reload();
  await expect(hardShots).not.toBeChecked();
  await player.press(page.getByText('Saved house rules'));
  await player.press(player.button('<b>Ours</b>'));
  await expect(hardShots).toBeChecked();

  await page.getByLabel('Each extra squad shooting at you').check();
  await page.getByLabel('A name for these rules').fill('<b>Ours</b>');
  for (const name of ['Save', 'Keep both']) await player.press(player.button(name));
  await expect(page.getByRole('button', { name: /^<b>Ours/ })).toHaveCount(2);

  await page.goto('/#/odds/toy-soldiers/shoot');
  await player.press(page.getByText('House rules'));
  await player.press(player.button('<b>Ours</b>'));
  await expect(hardShots).toBeChecked();

  await enter(page, player, 'What if…');
  await page.getByLabel('Add a change').selectOption({ label: '<b>Ours</b>' });
  await expect(page.getByRole('checkbox', { name: 'Very hard shots' })).toBeChecked();
  await page.getByLabel('Add a change').selectOption('Green/Able squad/rifleman');
  await page.getByRole('spinbutton', { name: 'Able squad' }).fill('1');
  await player.press(player.button('Find out'));
  await expect(player.status).toContainText('The change hurts Green.');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an unfair battle is found out, made even and set up', async ({ page, player }) => {
    await player.open(DRILL.replace('rifleman = 4', 'rifleman = 9'));
    await player.press(player.button('Is it fair?'));
    await expect(player.status).toContainText('It is not a fair fight. Green won');

    await player.press(page.getByRole('link', { name: 'See more in the lab' }));
    await player.press(page.getByRole('radio', { name: 'Make it even' }));
    await page.getByLabel('The number to change').selectOption('Green/Rifles/rifleman');
    await page.getByRole('combobox', { name: 'Battles' }).selectOption('300');
    await player.press(player.button('Find out'));
    await expect(page.getByLabel('With the number at').locator(':checked')).toHaveText('4');
    await player.press(player.button('Play it'));
    await player.button('Start').waitFor();
    await page.reload();
    await expect(page.getByLabel('Scenario').locator(':checked')).toContainText('Drill (balanced)');
    const green = page.getByRole('radiogroup', { name: 'Who commands Green' });
    await expect(green.getByRole('radio', { name: 'Sergeant' })).toBeChecked();
    // The drill is the same from both ends.
    await expect(page.getByRole('heading', { name: 'Green 5 men' })).toBeVisible();
  });
});
