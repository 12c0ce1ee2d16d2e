import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { audit } from './audit';
import { PHONE, test } from './player';

const NAME = '"Rex" <b>恐竜';

const group = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('group', { name, exact: true });
const fileOf = (text: string) => ({
  name: 'toys.toml',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

test.use(PHONE);

test('a monster is invented and fought on a phone', async ({ page, player }) => {
  await page.goto('/');
  await player.press(page.getByRole('link', { name: 'My toy box' }));
  await player.press(player.button('Invent a toy'));
  await player.press(player.button('Dinosaur'));
  await page.getByLabel('What is it called?').fill(NAME);
  await player.press(group(page, 'How tough?').getByLabel('More'));
  await expect(page.getByRole('region', { name: 'How it fares' })).toContainText('7 lives');

  await page.reload();
  await expect(page.getByLabel('What is it called?')).toHaveValue(NAME);
  await audit(page, 'Invent a toy');
  await player.press(player.button('Keep this toy'));
  await player.play(player.button('Fight against it'));
  await expect(page.locator('[data-lives]')).toHaveText('7');
  await player.press(player.button('Menu'));
  await expect(page.getByRole('dialog')).toContainText(`${NAME}: Fights only hand to hand.`);
});

test('a toy box is counted, played with, exported and opened', async ({ page, player }) => {
  const head = 'format = 1\nrulebook = "toy-soldiers"\n';
  const rex = '[[troop]]\nkind = "rex"\nlike = "dinosaur"\n';
  await page.goto('/#/toys/toy-soldiers');
  await page.getByLabel('Open a toy box').setInputFiles(fileOf(`${head}${rex}lives = 900`));
  await expect(page.getByRole('alert')).toContainText(/toys\.toml\D+6/);
  await page.getByLabel('Open a toy box').setInputFiles(fileOf(`${head}${rex}lives = 9`));
  await player.press(group(page, 'Rex').getByLabel('More'));
  await player.press(group(page, 'Rex').getByLabel('More'));
  await group(page, 'Rifleman').getByLabel('How many').fill('14');
  await page.keyboard.press('Enter');
  await expect(page.locator('main[aria-busy=false]')).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    player.press(player.button('Save this toy box as a file')),
  ]);

  await page.goto('/#/build/surprise');
  await expect(group(page, 'Rifleman')).toHaveText('7');
  await expect(group(page, 'Rex')).toHaveText('1');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Play' })).toBeEnabled();

  await page.goto('/#/umpire/');
  await expect(group(page.getByRole('region', { name: 'Tan' }), 'Rifleman')).toHaveText('7');
  await player.press(player.button('Start'));
  await player.press(player.button('Roster'));
  await expect(page.getByRole('dialog').getByLabel('Rex, 9 of 9 lives')).toHaveCount(2);

  await page.goto('/#/toys/toy-soldiers/show/rex');
  await player.press(player.button('Delete…'));
  await player.press(player.button('Delete'));
  await expect(group(page, 'Rex')).toHaveCount(0);
  await player.open(readFileSync(await download.path(), 'utf8'));
  await expect(group(page, 'Rex').getByLabel('How many')).toHaveValue('2');
});

test('a toy is priced by battles, and a box is split into two even armies', async ({
  page,
  player,
}) => {
  await page.goto('/#/toys/ringmail/show/cavalry');
  await expect(page.getByRole('dialog')).toContainText(/It is worth about \d/);
  await player.press(player.button('What is it worth?'));
  await expect(page.getByRole('dialog')).toContainText(/Step \d of 3: battles with \d+ ×/);
  await player.press(player.button('Stop'));
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('stopped');
  await player.press(player.button('Close'));
  // Nothing behind a dialog takes typing.
  await expect(page.getByRole('dialog')).toHaveCount(0);

  const infantry = group(page, 'Infantry').getByLabel('How many');
  await infantry.fill('6');
  await infantry.press('Enter');
  await player.press(player.button('Make it fair'));
  await player.press(player.button('Share them out'));
  await expect(page.getByRole('dialog').getByText('Infantry × 3')).toHaveCount(2, {
    timeout: 60_000,
  });
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(
    /should win about \d battles in 10/,
  );
  await audit(page, 'Make it fair');
  await player.press(player.button('Play it'));
  await player.play(player.button('Start'));
  await expect(page.locator('[data-figure]')).toHaveCount(6);
});
