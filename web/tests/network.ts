// A server on the network, and a browser for each device that joins it.

import { type BrowserContextOptions, expect, type Page } from '@playwright/test';
import { steadyHands } from './hands';
import { Player, test as base } from './player';
import { serve } from './server';

export type Device = { page: Page; player: Player };
type Fixtures = {
  /** The link that a server on the network prints for its host. */
  hostsLink: string;
  device: (link: string, options?: BrowserContextOptions) => Promise<Device>;
};

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern for what is needed
  hostsLink: ({}, use, info) => serve(['--lan'], use, info),
  device: async ({ browser }, use) => {
    const [pages, errors]: [Page[], Error[]] = [[], []];
    await use(async (link, options = {}) => {
      const baseURL = new URL(link).origin;
      const page = await browser.newPage({ reducedMotion: 'reduce', baseURL, ...options });
      pages.push(page.on('pageerror', (error) => errors.push(error)));
      await steadyHands(page);
      await page.goto(link);
      return { page, player: new Player(page, options.hasTouch ?? false) };
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(errors).toEqual([]);
  },
});
