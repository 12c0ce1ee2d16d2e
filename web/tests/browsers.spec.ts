// What browsers differ in, imitated in Chromium. engines.spec.ts runs the others themselves.

import { expect } from '@playwright/test';
import { PHONE } from './player';
import { test } from './server';

test.use(PHONE);

const TOO_OLD = /too old for Tinwar.*Safari 16\.4.*Chrome or Edge 117.*Firefox 121/s;

test('a browser that lacks part of the language is told that it is too old', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Tinwar' })).toBeVisible();
  await expect(page.getByText(TOO_OLD)).toHaveCount(0);

  await page.addInitScript('delete Array.prototype.toSorted');
  await page.reload();
  await expect(page.getByRole('alert')).toHaveText(TOO_OLD);
  await expect(page.getByRole('main')).toHaveCount(0);
});

test('so is one that lacks part of CSS, and cannot read the script', async ({ page }) => {
  await page.route('**/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '?' }),
  );
  await page.route('/', async (route) => {
    const body = (await (await route.fetch()).text()).replace('subgrid', 'unheard-of');
    await route.fulfill({ contentType: 'text/html', body });
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toHaveText(TOO_OLD);
});

test('a battle is played with storage blocked', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto('/');
  await page.getByRole('button', { name: /^Play/ }).tap();
  await page.getByRole('button', { name: 'Give orders' }).tap();
  await expect(page.locator('[role=log]')).toContainText('Green gives');
});

test('no file is asked for by its ending, which iOS would grey out', async ({ page }) => {
  for (const address of ['/', '/#/new/first-skirmish']) {
    await page.goto(address);
    await expect(page.locator('[type=file]').first()).toBeAttached();
    await expect(page.locator('[type=file][accept*="."]')).toHaveCount(0);
  }
});

test("the umpire's sound is unlocked during a tap, as iOS demands", async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.body.dataset.unlockedBy = window.event?.type;
      }
    };
  });
  await page.goto('/#/umpire/fireteams');
  await page.getByRole('button', { name: 'Start' }).tap();
  await page.getByRole('region', { name: 'The question' }).getByRole('heading').tap();
  await expect(page.locator('body')).toHaveAttribute('data-unlocked-by', 'touchend');
});
