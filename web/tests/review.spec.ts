import { expect } from '@playwright/test';
import { audit } from './audit';
import { PHONE, test } from './player';

test.use(PHONE);

test('a lost battle is reviewed, and its worst decision is tried again', async ({
  page,
  player,
}) => {
  const game = {
    scenario: { type: 'built-in', id: 'first-skirmish' },
    commanders: ['rusher', 'sergeant'],
    teams: [],
    left_out: [],
    counts: [],
    rules: {},
    turn_limit: null,
  };
  const data = { game, changes: {}, seed: 1, number: null };
  const { id } = await (await page.request.post('/api/v1/lab/replays', { data })).json();
  await page.goto(`/#/replay/${id}`);
  await player.press(player.button('Review this battle'));
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review.getByRole('img', { name: /Green: .* 0%\. Tan: .* 100%$/ })).toBeVisible({
    timeout: 90_000,
  });
  await audit(page, 'Review');

  const worst = review.getByRole('listitem').first();
  await expect(worst).toContainText(
    'As things looked to Green, that would have raised the chances',
  );
  const turn =
    (await worst.getByRole('heading').textContent())?.match(/Turn \d+/)?.[0] ?? 'no turn';
  await player.press(worst.getByRole('button', { name: 'Show me' }));
  await expect(player.clock).toContainText(turn);
  await player.play(worst.getByRole('button', { name: 'Try it again' }));
  await expect(page).toHaveURL(/#\/game\//);
  await expect(page.locator('header')).toContainText(turn);
});
