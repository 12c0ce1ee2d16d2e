import { expect, type Page } from '@playwright/test';
import { PHONE, type Player, test } from './player';

const coachOf = (page: Page) => page.getByRole('region', { name: 'Your coach' });

async function begin(page: Page, player: Player, game: string) {
  await page.goto('/');
  await player.play(page.getByRole('button', { name: game }));
}

test('a lesson is played to its end with the Enter key alone', async ({ page, player }) => {
  await begin(page, player, 'Ringmail');
  const ending = page.getByRole('dialog');
  const lit = page.locator('[data-cued]:focus, .point:focus').or(ending);
  const ideas = new Set<string>();
  while (!(await ending.isVisible())) {
    ideas.add(await coachOf(page).getByRole('heading').innerText());
    await page.keyboard.press('Enter');
    await player.ready();
    await lit.waitFor();
  }
  expect([...ideas].slice(0, 5)).toEqual([
    'Cavalry beat infantry',
    'Infantry beat archers',
    'Archers beat cavalry',
    'Breaking an army',
    'The engine',
  ]);
  await expect(ending).toContainText('You won!');
  await expect(ending.getByText('is done')).toHaveCount(5);
  await expect(ending.getByRole('link', { name: 'First Joust' })).toBeVisible();
  await ending.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('button', { name: 'Ringmail' })).toContainText('Learned!');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the coach leads a tap at a time, aloud, and after a slip or a reload', async ({
    page,
    player,
  }) => {
    const spoken: string[] = [];
    await page.exposeFunction('hear', (text: string) => spoken.push(text));
    await page.addInitScript('speechSynthesis.speak = ({ text }) => hear(text)');
    await begin(page, player, 'Wargames with Toy Soldiers');
    await player.press(player.button('Next'));
    await expect(player.status).toContainText('Choose “Move”.');
    expect(spoken).toEqual([]);
    await player.press(player.button('Read to me'));
    await player.play(page.locator('[data-cued]'));
    await expect.poll(() => spoken.at(-1)).toBe('Press “Give orders”.');
    await player.play(player.confirm);

    await page.reload();
    await expect(player.button('Read to me')).toHaveAttribute('aria-pressed', 'true');
    await expect(player.status).toContainText('Run behind the wall!');
    await expect(player.button('The gold ring')).toBeInViewport({ ratio: 1 });
    await player.play(await player.inches(16, 4));
    await expect(player.status).toContainText('Tap the gold ring.');
    await player.play(player.button('Show me'));
    await expect(player.status).toContainText('Press “Move”.');
    await player.play(player.confirm);
    await expect(coachOf(page).getByRole('heading')).toHaveText('Shooting');
    for (const name of ['Menu', 'Concede…', 'Concede']) await player.press(player.button(name));
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
      /Secret orders\s+is done/,
      /Taking cover\s+is done/,
      /Shooting\s+is not done/,
      /Charging\s+is not done/,
    ]);
  });
});
