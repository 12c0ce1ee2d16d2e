// What a battle's screen must pass on a phone.

import { expect, type Page } from '@playwright/test';

export const turned = ([width, height]: number[]) => [
  { width, height },
  { width: height, height: width },
];
export const SMALLEST = turned([320, 568]);
export const SIZES = [...turned([390, 844]), ...turned([375, 660]), ...SMALLEST];

/** Runs in the page, and says what is wrong with a battle's screen. */
function faultsOfScreen(): string[] {
  const faults: string[] = [];
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const isInside = (inner: DOMRect, outer: DOMRect) =>
    inner.left >= outer.left - 1 &&
    inner.top >= outer.top - 1 &&
    inner.right <= outer.right + 1 &&
    inner.bottom <= outer.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const [table] = all('[role=application]');
  const view = table.getBoundingClientRect();

  const share = (view.width * view.height) / (screen.width * screen.height);
  if (share < 2 / 3 || !isInside(view, screen)) faults.push(`The table has ${share} of the screen`);

  // The coach's ring is meant to lie on its target, and a tap on it goes to him.
  for (const control of all('button:not(.point), a, input')) {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const [x, y] = [Math.min(right, view.right) - 1, Math.min(bottom, view.bottom) - 1];
    const meets = x > Math.max(left, view.left) && y > Math.max(top, view.top);
    if (meets && control.contains(document.elementFromPoint(x, y)))
      faults.push(`“${control.textContent}” lies over the table`);
  }
  for (const figure of document.querySelectorAll<SVGGElement>('[data-figure]')) {
    const { x, y } = new DOMPoint().matrixTransform(figure.getScreenCTM() ?? undefined);
    if (x < view.left + 1 || x > view.right - 1 || y < view.top + 1 || y > view.bottom - 1)
      continue;
    const over = document.elementFromPoint(x, y);
    if (over !== table && !over?.closest('.point, [data-knob]'))
      faults.push(`“${over?.textContent}” covers figure ${figure.dataset.figure}`);
  }

  for (const it of all(
    'p[role=status], aside .task, [aria-label="The shot"], aside footer button',
  )) {
    const box = it.getBoundingClientRect();
    let isSeen = isInside(box, screen) && it.scrollWidth <= it.clientWidth + 1;
    for (let pane = it.parentElement; pane; pane = pane.parentElement) {
      if (getComputedStyle(pane).overflowY !== 'visible')
        isSeen &&= isInside(box, pane.getBoundingClientRect());
    }
    if (!isSeen) faults.push(`“${it.textContent}” is not wholly in view`);
    const letters = (parseFloat(getComputedStyle(it).fontSize) * box.width) / it.offsetWidth;
    if (letters < 10.8) faults.push(`“${it.textContent}” is in letters of ${letters} px`);
  }
  const mains = all('aside footer > button:not(.tool)');
  if (mains.length > 1 || all('aside .primary').length > 1)
    faults.push('There are two main buttons');
  if (all('aside footer > button').length > 3)
    faults.push('The main button has too many beside it');
  for (const words of all('aside p[role=status] > span')) {
    const lines = words.offsetHeight / parseFloat(getComputedStyle(words).lineHeight);
    const isAsking = all('aside[aria-busy=false]').length > 0 && all('dialog').length === 0;
    if (isAsking && lines > 1.5) faults.push(`“${words.textContent}” takes two lines`);
  }
  return faults;
}

export async function expectToFit(page: Page, sizes = SIZES) {
  for (const size of sizes) {
    await page.setViewportSize(size);
    const message = `${size.width} × ${size.height}`;
    await expect.poll(() => page.evaluate(faultsOfScreen), { message }).toEqual([]);
  }
}
