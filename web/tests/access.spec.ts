// Every screen and dialog is audited on a small phone, and again at a desk if it has more to show there.

import { expect, type Page } from '@playwright/test';
import { audit } from './audit';
import { test } from './network';
import { DRILL, PHONE, RANGE, SCOUT } from './player';

test.use(PHONE);

async function auditAtDesk(page: Page, screen: string) {
  await page.setViewportSize({ width: 1280, height: 800 });
  await audit(page, `${screen}, at a desk`);
  await page.setViewportSize(PHONE.viewport);
}

/** Opens a dialog from the keyboard, audits it, and sees that Escape hands the keyboard back. */
async function auditDialog(page: Page, button: string | RegExp) {
  const opener = page.getByRole('button', { name: button }).last();
  const under = await page.locator('dialog').count();
  await opener.press('Enter');
  await expect(page.locator('dialog')).toHaveCount(under + 1);
  await audit(page, `the dialog of ${button}`);
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
}

async function unfold(page: Page, ...summaries: string[]) {
  for (const hasText of summaries) await page.locator('summary', { hasText }).first().tap();
}

test('set-up and the print pack', async ({ page, player }) => {
  await page.goto('/#/new/fifty-points');
  await unfold(page, 'Build the army', 'House rules', 'Saved house rules');
  await audit(page, 'set-up');
  await auditDialog(page, 'Print');
  await page.goto('/#/umpire/four-corners');
  await player.press(page.getByRole('radio', { name: 'Pick teams' }));
  await audit(page, 'set-up of many sides with real toys');
});

test('a battle on the map', async ({ page, player }) => {
  await player.drill({ shared: true });
  await audit(page, 'passing the screen');
  await player.play(player.button('I am Green'));
  await audit(page, 'orders');
  await player.order(2);
  await player.play(player.button('I am Tan'));
  await player.order(0);
  await player.play(await player.spotOf(SCOUT, 10));
  await audit(page, 'a move');
  await player.pullUp();
  await audit(page, 'the panel, pulled up');
  await page.keyboard.press('Escape');
  await auditAtDesk(page, 'a move');
  await auditDialog(page, 'Menu');
});

test('a lesson', async ({ page, player }) => {
  await page.goto('/');
  await player.play(page.getByRole('button', { name: 'Army Guy' }));
  await audit(page, 'a lesson');
  await page.setViewportSize({ width: 568, height: 320 });
  await audit(page, 'a lesson, sideways');
});

test('the rules, the result, the replay and home', async ({ page, player }) => {
  await player.drill();
  for (const name of ['Menu', 'Read the rules']) await player.press(player.button(name));
  await page.getByRole('article').waitFor();
  await audit(page, 'the rules');
  await page.keyboard.press('Escape');
  await player.press(player.button('Concede…'));
  await audit(page, 'conceding');
  await player.press(player.button('Concede'));
  await player.rematch.waitFor();
  await audit(page, 'the result');
  await player.press(page.getByRole('link', { name: 'Replay and report' }));
  await page.getByRole('slider').waitFor();
  await audit(page, 'a replay');
  for (const name of ['Play from here', 'Save']) await auditDialog(page, name);
  await page.goto('/');
  await auditDialog(page, 'Delete Drill');
  await audit(page, 'home');
});

test('a battle among the toys', async ({ page, player }) => {
  await page.addInitScript(() => localStorage.setItem('tinwar.plain-toys', 'yes'));
  await player.open(RANGE);
  await player.play(player.button('Start'));
  await player.press(player.button('Show the toys in 3D'));
  await player.pullUp();
  await player.press(player.button('Look from here'));
  await audit(page, 'the toys');
});

test('a campaign', async ({ page, player }) => {
  await page.goto('/#/campaign');
  await page.getByLabel('Heroes, wizards').check();
  await audit(page, 'a new campaign');
  await player.press(player.button('Raise the armies'));
  await player.press(player.button('Let the sergeant choose'));
  await audit(page, 'buying');
  await player.press(player.button('Just enter a result'));
  await player.press(page.getByRole('radio', { name: 'Red Lion won' }));
  await player.press(page.getByRole('checkbox').first());
  await audit(page, 'entering a result');
  await player.press(player.button('Save the result'));
  await player.button('Correct the result').waitFor();
  await audit(page, 'return rolls');
});

test('the umpire and the big screen', async ({ page, player }) => {
  await page.goto('/#/umpire/fireteams');
  await player.press(player.button('Start'));
  const faces = page.getByRole('group', { name: 'Faces thrown' }).getByRole('button');
  await faces.first().waitFor();
  await audit(page, 'a throw');
  for (const face of [6, 6, 1, 1]) await player.press(faces.nth(face - 1));
  await player.button(/We are ready/).waitFor();
  await audit(page, 'a question');
  for (const name of ['Roster', 'Overrule']) await auditDialog(page, name);
  await page.setViewportSize({ width: 1280, height: 800 });
  await audit(page, 'the umpire, at a desk');
  await player.press(player.button('Big screen'));
  await audit(page, 'the big screen');
});

test('the odds and the lab', async ({ page, player }) => {
  await page.goto('/#/odds');
  await player.press(player.button('Compare with another situation'));
  await unfold(page, 'Every outcome');
  await audit(page, 'the odds');
  await auditDialog(page, 'Share');

  await player.open(DRILL);
  await player.press(player.button('Is it fair?'));
  await expect(player.status).toContainText('fair');
  await audit(page, 'Is it fair?');
  await player.press(page.getByRole('link', { name: 'See more in the lab' }));
  await page.getByRole('region', { name: 'Average losses' }).waitFor();
  for (const name of ['What if…', 'Make it even']) {
    await player.press(page.getByRole('radio', { name }));
    await audit(page, `the lab: ${name}`);
  }
});

test('the table builder', async ({ page, player }) => {
  await page.goto('/#/build/surprise');
  await page.getByRole('dialog').waitFor();
  await audit(page, 'Surprise me');
  await player.play(player.button('Change it'));
  for (const name of ['Terrain', 'Hill', 'Armies', 'Goals', 'Hold a place', 'Battle', 'Photo']) {
    await player.press(player.button(name));
    await audit(page, `the builder: ${name}`);
  }
  await page.getByLabel('Choose a photo').setInputFiles('../docs/pictures/army-guy.webp');
  await page.getByRole('dialog').waitFor();
  await audit(page, "a photo's scale");
  await page.keyboard.press('Escape');
  await auditDialog(page, 'Menu');
});

test("invitations and a guest's home", async ({ hostsLink, device }) => {
  const host = await device(hostsLink, PHONE);
  await host.player.drill();
  for (const name of ['Menu', /^Invite/]) await host.player.press(host.player.button(name));
  await host.player.press(host.page.getByRole('list', { name: 'Seats' }).getByText('Watchers'));
  const link = await host.page.getByRole('textbox', { name: 'Link for' }).inputValue();
  await audit(host.page, 'an invitation');

  const { page, player } = await device(link, PHONE);
  await player.press(player.button('Menu'));
  await player.press(page.getByRole('link', { name: 'Home' }));
  await page.getByRole('heading', { name: 'Your seats' }).waitFor();
  await audit(page, "a guest's home");
  await page.goto('/#/seat/lost');
  await page.getByRole('alert').waitFor();
  await audit(page, 'a link that does not work');
});
