// Campaigns, and the army builder of a single battle.

import { expect, type Locator, type Page } from '@playwright/test';
import { PHONE, type Player, test } from './player';

const army = (page: Page, name = 'Red Lion') => page.getByRole('region', { name, exact: true });
const stepper = (army: Locator, kind: string, way: 'More' | 'Fewer') =>
  army.getByRole('group', { name: kind }).getByRole('button', { name: way });

async function startCampaign(page: Page, player: Player, battles = 5) {
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'Start a campaign' }));
  await page.getByLabel('Battles in a campaign').first().fill(String(battles));
  await player.press(player.button('Raise the armies'));
}

test('a campaign goes from its first battle into its second', async ({ page, player }) => {
  await startCampaign(page, player);
  await expect(player.button('Fight battle 1')).toBeDisabled();
  for (let n = 0; n < 3; n++) await player.press(stepper(army(page), 'Archer', 'More'));
  await expect(army(page)).toContainText('41 to spend');
  await expect(army(page).getByRole('list', { name: 'Warnings' })).toContainText('3 archers');
  await player.press(player.button('Let the sergeant choose'));
  await expect(army(page)).toContainText('worth 49 points');

  await player.play(player.button('Fight battle 1'));
  for (const name of ['Menu', 'Concede…', 'Concede']) await player.press(player.button(name));
  await player.press(page.getByRole('link', { name: 'Back to the campaign' }));
  await expect(page.getByRole('heading', { name: 'Battle 1: Blue Falcon won' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Income of Red Lion' })).toHaveText(
    /Conceded battle 1 before anyone fell\s+\+0/,
  );
  await player.press(player.button('Correct the result'));
  await player.press(page.getByRole('checkbox', { name: 'Red Lion conceded' }));
  await player.press(player.button('Save the result'));
  await expect(army(page)).toContainText('11 to spend');
  await expect(player.status).toHaveText('Red Lion can spend or save 11 points.');

  await player.press(stepper(army(page), 'Cavalry', 'More'));
  await player.play(player.button('Fight battle 2'));
  await expect(page.getByRole('heading', { name: 'The Border War, battle 2' })).toBeVisible();
  await player.play(player.finish);
  await expect(page.locator('[data-figure][data-side="0"]')).toHaveCount(18);

  await player.press(page.getByRole('link', { name: 'Home' }));
  await expect(page.getByRole('link', { name: 'Battle 2 of 5 has begun' }).first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a battle with real figures is entered, and then corrected', async ({ page, player }) => {
    await startCampaign(page, player, 1);
    await player.press(player.button('Let the sergeant choose'));
    await player.press(player.button('Just enter a result'));
    await player.press(page.getByRole('radio', { name: 'Red Lion won' }));
    for (const [name, roll] of Object.entries({ Wat: '7', Hob: '6' })) {
      await player.press(page.getByRole('checkbox', { name: `${name} archer` }));
      await page.getByLabel(`Roll for ${name}`).fill(roll);
    }
    await player.press(player.button('Save the result'));
    const rolls = page.getByRole('list', { name: 'Return rolls of Red Lion' });
    await expect(rolls.getByRole('listitem')).toHaveText([/Wat.*7: back/s, /Hob.*6: gone/s]);
    await expect(page.getByRole('heading', { name: 'Red Lion wins the campaign' })).toBeVisible();

    await player.press(player.button('Correct the result'));
    await player.press(page.getByRole('radio', { name: 'A draw' }));
    await player.press(player.button('Save the result'));
    // Each had 50 points and gained 15, and the Lion has lost an archer.
    await expect(
      page.getByRole('heading', { name: /Blue Falcon wins.*65 points to 62/ }),
    ).toBeVisible();
  });
});

test("a single battle's army is priced as it is built", async ({ page, player }) => {
  await player.choose('Fifty Points');
  const boar = army(page, 'Boar');
  await player.press(boar.getByText('Build the army'));
  await player.press(stepper(boar, 'Engine', 'Fewer'));
  await expect(boar.getByRole('heading')).toContainText('44 points');
  await expect(boar.getByRole('list', { name: 'Warnings' })).toContainText('0 engines');
  await player.play(player.button('Start'));
  await expect(page.locator('[data-figure][data-side="0"]')).toHaveCount(16);
});
