import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { DRILL, PHONE, test } from './player';

const fixture = (name: string) =>
  readFileSync(new URL(`../../tests/data/format-1/${name}`, import.meta.url));

async function openSave(page: Page, buffer: Buffer) {
  await page.goto('/');
  const file = { name: 'mine.json', mimeType: 'application/json', buffer };
  await page.getByLabel('Open a saved battle or campaign').setInputFiles(file);
}

async function saved(page: Page, button: RegExp): Promise<Buffer> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFileSync(await (await saving).path());
}

test('a replay is stepped, scrubbed and played, and then branched', async ({ page, player }) => {
  await openSave(page, fixture('finished.json'));
  const [slider, men] = [page.getByRole('slider'), page.locator('[data-figure]')];
  await expect(player.status).toHaveText('Turn 1');
  const everyone = await men.count();

  await player.press(player.button('Next turn'));
  await expect(player.status).toHaveText('Turn 2');
  await player.press(player.button('Step forward'));
  await expect(player.status).not.toHaveText('Turn 2');
  await page.keyboard.press('ArrowLeft');
  await expect(player.status).toHaveText('Turn 2');

  const box = await slider.boundingBox();
  if (!box) throw new Error('The timeline is not shown.');
  await page.mouse.move(box.x + box.width / 2, box.y + 9);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width, box.y + 9, { steps: 4 });
  await page.mouse.up();
  await expect(player.status).toContainText(/wins|draw/);
  expect(await men.count()).toBeLessThan(everyone);
  await player.press(player.button('Step back'));
  await player.press(player.button('Play'));
  await expect(player.status).toContainText(/wins|draw/);
  await expect(player.button('Play')).toBeVisible();

  await page.getByLabel('Go to turn').selectOption({ label: 'Turn 2' });
  await expect(men).toHaveCount(everyone);
  await player.press(player.button('Play from here'));
  await player.play(player.button('Start the new battle'));
  await expect(player.clock).toContainText('Turn 2');
  await expect(player.log).toContainText('A new battle branches off here, with fresh dice.');
});

test('an unfinished game is saved three ways, and its players are told of one', async ({
  page,
  player,
  context,
}) => {
  await openSave(page, fixture('toy-soldiers-move.json'));
  await player.ready();
  const host = await context.newPage();
  await host.goto(page.url());
  await host.getByRole('button', { name: 'Menu' }).click();
  await host.getByRole('link', { name: 'Replay or save' }).click();
  await host.getByRole('button', { name: 'Save' }).click();
  const names = new Set<string>();
  host.on('download', (file) => names.add(file.suggestedFilename()));

  expect(String(await saved(host, /Battle report/))).toContain('The battle so far');
  const replay = await saved(host, /Replay file/);
  await expect(page.getByRole('alert')).toBeHidden();
  expect(JSON.parse(String(await saved(host, /Battle file/))).tinwar).toBe('game');
  await expect(page.getByRole('alert')).toContainText('The host has saved a copy');
  expect(names.size).toBe(3);

  await openSave(host, replay);
  await expect(host.getByRole('slider')).toBeAttached();
  await expect(host.getByRole('button', { name: 'Play from here' })).toBeHidden();
  await openSave(host, replay.subarray(0, 200));
  await expect(host.getByRole('alert')).toContainText(/mine\.json.*cut short/);
});

test('a battle between real toys is replayed on its roster', async ({ page, player }) => {
  await openSave(page, fixture('every-deed.json'));
  const gone = page.getByRole('listitem', { name: /gone/ });
  await expect(player.status).toHaveText('Turn 1');
  await expect(gone).toHaveCount(0);
  await page.keyboard.press('End');
  await expect(gone).toHaveCount(1);
  await player.press(player.button('Play from here'));
  await expect(page.getByLabel('Who commands Green')).toBeHidden();
  await player.press(player.button('Start the new battle'));
  await expect(player.button('Overrule')).toBeVisible();
});

test('a campaign is opened from a file and saved to one', async ({ page }) => {
  await openSave(page, fixture('campaign.json'));
  await expect(page.getByRole('link', { name: 'Go to battle 2' })).toBeVisible();
  await page.goto('/');
  const file = JSON.parse(String(await saved(page, /Save The Long War/)));
  expect([file.tinwar, Object.keys(file.games).length]).toEqual(['campaign', 1]);
});

test('a scenario in UTF-16 opens, and one in ANSI is refused by name', async ({ page }) => {
  const text = DRILL.replace(/name = ".*"/, 'name = "Zoë"');
  const open = (buffer: Buffer) =>
    page.getByLabel('Open a scenario file').setInputFiles({ name: 'z.toml', mimeType: '', buffer });
  await page.goto('/');
  await open(Buffer.from(text, 'latin1'));
  await expect(page.getByRole('alert')).toContainText('Save it as UTF-8');
  await open(Buffer.from(`\ufeff${text}`, 'utf16le'));
  await expect(page.getByRole('option', { selected: true }).first()).toHaveText('Zoë (unsaved)');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every control of a replay is in view, and the timeline takes a finger', async ({
    page,
    player,
  }) => {
    await openSave(page, fixture('finished.json'));
    for (const name of ['Back a turn', 'Play', 'Next turn', 'Play from here', 'Save']) {
      await expect(player.button(name)).toBeInViewport({ ratio: 1 });
    }
    await page.getByRole('slider').tap({ position: { x: 342, y: 20 } });
    await expect(player.status).toContainText(/wins|draw/);
  });
});
