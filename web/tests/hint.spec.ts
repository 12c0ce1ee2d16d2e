import { expect } from '@playwright/test';
import { test } from './player';

for (const scenario of ['First Skirmish', 'Fireteams', 'Two Battalions', 'First Joust']) {
  test(`a hint gives a reason and can be followed, in ${scenario}`, async ({ page, player }) => {
    await player.choose(scenario);
    await player.play(player.button('Start'));
    const lines = player.log.locator('li');
    const before = await lines.count();
    for (let hints = 0; hints < 3; hints++) {
      await player.play(player.button('Hint'));
      await expect(page.getByRole('region', { name: 'Your orders' })).toContainText(/\w+ .+ \w+\./);
      await player.play(player.button('Do that'));
    }
    expect(await lines.count()).toBeGreaterThan(before);
  });
}
