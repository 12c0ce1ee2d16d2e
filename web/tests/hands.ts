// A test presses far faster than a person, and the page would take that for double taps. So each
// press is stamped as coming a second after the last, unless a test asks for a shorter gap.

import type { BrowserContext, Page } from '@playwright/test';

type Hands = { gap?: number };

export function steadyHands(where: BrowserContext | Page) {
  return where.addInitScript(() => {
    let now = 0;
    for (const type of ['pointerdown', 'keydown', 'pointerup', 'keyup', 'click']) {
      const stamp = (event: Event) => {
        if (type.endsWith('down')) now += (window as Hands).gap ?? 1000;
        Object.defineProperty(event, 'timeStamp', { value: now });
      };
      addEventListener(type, stamp, true);
    }
  });
}

/** Makes presses that each come so many milliseconds after the one before. */
export async function hastily(page: Page, gap: number, presses: () => Promise<unknown>) {
  await page.evaluate((gap) => ((window as Hands).gap = gap), gap);
  await presses();
  await page.evaluate(() => delete (window as Hands).gap);
}
