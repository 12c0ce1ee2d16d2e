import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  outputDir: '../test-results',
  timeout: 30 * 60_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: 'list',
  use: { launchOptions: tests.use?.launchOptions },
});
