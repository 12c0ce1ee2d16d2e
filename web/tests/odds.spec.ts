// The odds page.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PHONE, test } from './player';

test('every question of every game is answered and drawn', async ({ page, player }) => {
  await page.goto('/#/odds');
  const games = page.getByRole('combobox', { name: 'Game' });
  let questions = 0;
  for (const game of ['toy-soldiers', 'army-guy', 'small-wars', 'ringmail']) {
    await games.selectOption(game);
    await expect(page).toHaveURL(new RegExp(`#/odds/${game}/.+`));
    const tabs = await page.getByRole('radiogroup', { name: 'Question' }).getByRole('radio').all();
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      if (tab) await player.press(tab);
      await expect(page.getByRole('status')).toContainText('%');
      await expect(page.getByRole('figure').first().getByRole('img').first()).toBeAttached();
      questions++;
    }
  }
  expect(questions).toBe(9);

  await page.goto('/#/odds/small-wars/volley/men=8&range=13&target=infantry');
  await expect(page.getByRole('status')).toContainText('out of range');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('pitfall 14: four men under fire, against a house rule, by a link', async ({
    page,
    player,
  }) => {
    await page.goto('/');
    await player.press(page.getByRole('link', { name: 'The odds' }));
    const step = (count: string, way: string) =>
      player.press(page.getByRole('group', { name: count }).getByRole('button', { name: way }));
    await step('Rifleman', 'Fewer');
    await step('Enemy counters', 'More');
    await expect(page.getByRole('status')).toContainText('80% At least one hit');
    await expect(page.getByRole('status')).toBeInViewport();

    await player.press(page.getByText('Every outcome'));
    await expect(page.getByRole('row', { name: '0 hits' })).toContainText('16/81');
    const saving = page.waitForEvent('download');
    await player.press(player.button('Save as CSV'));
    expect(readFileSync(await (await saving).path(), 'utf8')).toMatch(/^4,0\.0123\d+,1,81$/m);

    await player.press(player.button('Compare with another situation'));
    const second = page.getByRole('region', { name: 'Second situation' });
    await player.press(second.getByText('House rules'));
    await second.getByLabel('Added for being shot at').fill('0');
    await player.press(player.button('Share'));
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

    await page.goto('about:blank');
    await page.goto(link);
    // With no penalty, all four miss once in 16.
    await expect(page.getByRole('status')).toContainText(/First\s+80% .*Second\s+94% /);
    await expect(page.getByRole('img', { name: 'Second, 0: 6%' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
