// Each test has a server and a data folder of its own, so that tests can run side by side.

import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { test as base, type TestInfo } from '@playwright/test';
import { steadyHands } from './hands';
import { StaticHost } from './static-host';

export const PROGRAM = process.env.TINWAR_BIN ?? '../target/debug/tinwar';

/** The first link that a server prints. */
export async function linkOf(server: ChildProcessWithoutNullStreams): Promise<string> {
  for await (const line of createInterface(server.stdout)) {
    const link = /http:\S+/.exec(line)?.[0];
    if (link) return link;
  }
  throw new Error(`The server printed no link. ${server.stderr.read() ?? ''}`);
}

export async function serve(flags: string[], use: (link: string) => Promise<void>, info: TestInfo) {
  const folder = `--data-dir=${info.outputPath('games', ...flags)}`;
  const server = spawn(PROGRAM, ['serve', '--no-open', '--port=0', folder, ...flags]);
  await use(await linkOf(server));
  server.kill();
}

/** With `isSite`, the page is the static site's, and there is no server. */
export const test = base.extend<{ isSite: boolean; staticHost: StaticHost }>({
  isSite: [false, { option: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for what is needed
  staticHost: ({}, use) => StaticHost.serve(use),
  baseURL: ({ isSite, staticHost }, use, info) =>
    isSite ? use(staticHost.address) : serve([], (link) => use(new URL(link).origin), info),
  context: async ({ context }, use) => {
    await steadyHands(context);
    await use(context);
  },
});
