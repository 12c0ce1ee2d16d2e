import { defineConfig } from '@playwright/test';
import which from 'which';

const found = (program: string) => which.sync(program, { nothrow: true }) ?? undefined;

export default defineConfig<{ isSite: boolean }>({
  testDir: 'tests',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  fullyParallel: true,
  workers: '100%',
  reporter: 'list',
  projects: [
    { name: 'program', testIgnore: 'site/**' },
    { name: 'site', testMatch: 'site/*.spec.ts', use: { isSite: true } },
    // These use only the page, so they hold the site to what the program does.
    {
      name: 'site-screens',
      testMatch: /tests[/\\](campaign|lab|lesson|odds|replay|toy-box)\.spec/,
      use: { isSite: true, serviceWorkers: 'block' },
    },
  ],
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    // The page then animates nothing, unless a test picks a speed.
    contextOptions: { reducedMotion: 'reduce' },
    // The shell does half the work of the whole browser.
    launchOptions: { executablePath: found('chromium-headless-shell') ?? found('chromium') },
    screenshot: 'only-on-failure',
  },
});
