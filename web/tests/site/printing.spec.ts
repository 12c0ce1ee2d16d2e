// The site's PDF, whose typesetter is fetched only when someone prints.

import { expect } from '@playwright/test';
import { savePdf, textOf } from '../pdf';
import { PHONE, test } from '../player';
import { ask } from './engine';

test.use(PHONE);

test('the first PDF needs the network, and later ones do not', async ({
  page,
  player,
  staticHost,
}) => {
  const fetches = () => staticHost.sent.filter((name) => name.startsWith('on-demand/')).length;
  await page.goto('./');
  await expect(page.getByText('ready to play with no network')).toBeVisible();
  await page.goto('./#/new/first-skirmish');
  await player.press(player.button('Print for a real table…'));
  await player.press(page.getByRole('radio', { name: 'A4' }));

  staticHost.isDown = true;
  await player.press(player.button('Save as PDF'));
  await expect(page.getByRole('alert')).toContainText('needs the network');
  await expect(player.button('Print from the browser')).toBeEnabled();
  expect(fetches()).toBe(0);

  staticHost.isDown = false;
  const sheets = await savePdf(page);
  expect(sheets.map(({ size }) => size.map(Math.round))).toEqual(Array(4).fill([210, 297]));
  expect(sheets[3]?.shapes).toContainEqual(
    expect.objectContaining({ width: expect.closeTo(100, 1), height: 0 }),
  );

  staticHost.isDown = true;
  await page.reload();
  await player.press(player.button('Print for a real table…'));
  expect(textOf(await savePdf(page))).toContain('Able squad');
  expect(fetches()).toBe(1);
});

test('a campaign is printed in Hebrew, and refused in Chinese', async ({ page, player }) => {
  await page.goto('./');
  const sides = ['Red', 'Blue'].map((name) => ({ name, commander: 'sergeant' }));
  const begin = (name: string) => ask<{ id: string }>(page, 'POST', '/campaigns', { name, sides });
  expect(
    await ask(page, 'POST', `/campaigns/${(await begin('红')).id}/print/pdf`, {}),
  ).toMatchObject({
    code: 'missing-letters',
    text: "The PDF's fonts lack these letters: 红.",
  });
  await page.goto(`./#/campaign/${(await begin('ורדים')).id}`);
  await player.press(player.button('Print for a real table…'));
  expect(textOf(await savePdf(page))).toContain('ורדים');
});
