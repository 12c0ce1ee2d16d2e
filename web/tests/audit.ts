// What every screen must pass: axe-core, room for a finger, no sideways scrolling, and the Tab key.

import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const CONTROLS = 'a[href], button, input, select, summary, textarea, [role=application]';
const FINGER = 44;

async function seriousFindings(page: Page): Promise<string[]> {
  const axe = new AxeBuilder({ page }).setLegacyMode();
  // The only frame holds the print pack, which is paper and runs no script.
  const { violations } = await axe
    .options({ iframes: false, resultTypes: ['violations'] })
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.any[0]?.message ?? ''}`));
}

/** Runs in the page. It measures the top dialog or else the screen, and then follows the keyboard. */
function inspect({ selector, finger, width }: { selector: string; finger: number; width: number }) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.documentElement;
  const controls = [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest('[inert]'),
  );
  const faceOf = (control: Element) => control.closest('label') ?? control;
  const nameOf = (it: Element) =>
    `${it.localName} "${(it.ariaLabel ?? faceOf(it).textContent).trim().slice(0, 40)}"`;
  const faults: string[] = [];

  for (const control of controls) {
    const { width, height } = faceOf(control).getBoundingClientRect();
    const isInProse = getComputedStyle(control).display === 'inline';
    if (!isInProse && Math.round(Math.min(width, height)) < finger) {
      faults.push(`${nameOf(control)} is ${Math.round(width)} by ${Math.round(height)} px`);
    }
  }
  if (document.documentElement.scrollWidth > width) faults.push('The page scrolls sideways');
  for (const pane of scope.querySelectorAll('dialog > div, aside, aside > div')) {
    if (pane.scrollWidth > pane.clientWidth + 1) faults.push(`${nameOf(pane)} scrolls sideways`);
  }

  // Tab stops once in a group of radio buttons, and the arrows reach the rest.
  const stopOf = (it: Element) => (it.matches('[type=radio]') ? it.getAttribute('name') : it);
  const wanted = controls.filter((it) => !it.matches(':disabled, [tabindex="-1"]'));
  const unreached = new Map(wanted.map((it) => [stopOf(it), nameOf(it)]));
  function arrive() {
    const focused = document.activeElement;
    if (!focused || !unreached.delete(stopOf(focused))) return;
    const face = faceOf(focused);
    if ([focused, face].every((it) => getComputedStyle(it).outlineStyle === 'none')) {
      faults.push(`${nameOf(focused)} does not show that it has the keyboard`);
    }
    const { x, y, width, height } = face.getClientRects()[0] ?? new DOMRect();
    const isSeenAt = (share: number) =>
      face.contains(document.elementFromPoint(x + width * share, y + height * share));
    if (![0.2, 0.5, 0.8].some(isSeenAt)) faults.push(`${nameOf(focused)} is hidden when reached`);
  }
  addEventListener('keyup', arrive);
  return {
    unreached,
    finish() {
      removeEventListener('keyup', arrive);
      return [...faults, ...[...unreached.values()].map((name) => `Tab never reaches ${name}`)];
    },
  };
}

/** Every finding is reported under the screen's name, and the test goes on to the next screen. */
export async function audit(page: Page, screen: string) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  const findings = await seriousFindings(page);
  const limits = { selector: CONTROLS, finger: FINGER, width: page.viewportSize()?.width ?? 0 };
  const inspection = await page.evaluateHandle(inspect, limits);
  // Some stops are not controls: a pane that scrolls, or the browser's own bar.
  for (let left = Infinity, before; left > 0 && left !== before;) {
    before = left;
    for (let presses = 0; presses < 8; presses++) await page.keyboard.press('Tab');
    left = await inspection.evaluate((it) => it.unreached.size);
  }
  findings.push(...(await inspection.evaluate((it) => it.finish())));
  expect.soft([...new Set(findings)], screen).toEqual([]);
}
