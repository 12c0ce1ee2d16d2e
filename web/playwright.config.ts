import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import which from 'which';

const binary = process.env.TINWAR_BIN ?? '../target/debug/tinwar';
const data = mkdtempSync(join(tmpdir(), 'tinwar-'));
process.on('exit', () => rmSync(data, { recursive: true, force: true }));

export default defineConfig({
  testDir: 'tests',
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  webServer: {
    command: `"${binary}" serve --port 0 --data-dir "${data}" --no-open`,
    // Playwright puts what this captures into the environment, as TINWAR_URL.
    wait: { stdout: /(?<tinwar_url>http:\/\/127\.0\.0\.1:\d+)/ },
  },
  use: {
    baseURL: process.env.TINWAR_URL,
    actionTimeout: 30_000,
    viewport: { width: 1280, height: 800 },
    // The page then animates nothing, unless a test picks a speed.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: which.sync('chromium', { nothrow: true }) ?? undefined,
    },
    screenshot: 'only-on-failure',
  },
});
