// The print dialog, and the pack's HTML as Chromium prints it. `pdf.spec.ts` has Tinwar's own PDF.

import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { Catalogue, PackPart, Paper, RuleValue } from '../src/api/types';
import { savePdf, textOf } from './pdf';
import { PHONE, test } from './player';
import { everyRuleChanged, PAPERS, STARTERS } from './printing';

const MM_A_POINT = 25.4 / 72;

type Wish = { paper: Paper; parts: PackPart[]; rules?: Record<string, RuleValue> };

async function show(page: Page, id: string, { rules = {}, ...order }: Wish) {
  const game = { scenario: { type: 'built-in', id }, commanders: [], rules };
  const response = await page.request.post('/api/v1/print', { data: { game, order } });
  await expect(response).toBeOK();
  await page.setContent(await response.text());
}

/** The width and height of each page, and of each link, in millimetres. */
async function print(page: Page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const sizes = (key: string) =>
    Array.from(pdf.matchAll(new RegExp(`/${key} \\[(.*?)\\]`, 'g')), ([, box = '']) => {
      const [left = 0, bottom = 0, right = 0, top = 0] = box.split(' ').map(Number);
      return [right - left, top - bottom].map((points) => points * MM_A_POINT);
    });
  return { pages: sizes('MediaBox'), links: sizes('Rect') };
}

/** A PDF gives each link's rectangle in plain text, so these shapes are made into links. */
async function link(page: Page, shapes: string) {
  await page.locator(shapes).evaluateAll((all) => {
    for (const shape of all) {
      const anchor = document.createElementNS('http://www.w3.org/2000/svg', 'a');
      anchor.setAttribute('href', 'file:///shape');
      shape.setAttribute('style', 'stroke-width: 0.01');
      // Chromium rounds the rectangle to the link's own units, so those are made tiny.
      const inner = document.createElementNS('http://www.w3.org/2000/svg', 'g');
      anchor.setAttribute('transform', 'scale(0.01)');
      inner.setAttribute('transform', 'scale(100)');
      shape.replaceWith(anchor);
      anchor.append(inner);
      inner.append(shape);
    }
  });
}

/** Chromium rounds a link's rectangle outwards, to whole pixels of 0.26 mm. */
const near = (mm: number) => expect.closeTo(mm + 0.25, 0);

for (const [paper, size] of PAPERS) {
  test(`measures are their true size on ${paper}`, async ({ page }) => {
    await show(page, 'first-skirmish', { paper, parts: [] });
    await link(page, '.bar, circle.edge');
    const { pages, links } = await print(page);
    for (const sheet of pages) expect(sheet).toEqual(size.map((mm) => expect.closeTo(mm, 0)));
    expect(links).toContainEqual([near(120), near(120)]);
    for (const bar of [100, 101.6]) expect(links).toContainEqual([near(bar), expect.anything()]);

    // 36 in of range is five parts of 6 in with a tab of 22 mm, and one without.
    await show(page, 'two-battalions', { paper, parts: ['measures'] });
    await link(page, '.stick:has-text("Range") .cut, .edge');
    const shapes = (await print(page)).links.sort(([a = 0], [b = 0]) => a - b);
    const chord = (degrees: number) => 140 * Math.sin((degrees * Math.PI) / 180);
    expect(shapes).toEqual([
      [near(chord(22.5)), near(70)],
      [near(chord(45)), near(70)],
      [near(152.4), near(15)],
      ...Array(5).fill([near(174.4), near(15)]),
    ]);
  });

  test(`each reference is one page of ${paper}, and no cut-out runs over`, async ({ page }) => {
    const { scenarios }: Catalogue = await (await page.request.get('/api/v1/catalogue')).json();
    for (const id of STARTERS) {
      for (const rules of [{}, everyRuleChanged(scenarios, id)]) {
        await show(page, id, { paper, parts: ['reference', 'tokens', 'measures'], rules });
        const sheets = await page.locator('.sheet').count();
        expect((await print(page)).pages, id).toHaveLength(sheets);
        const overflowing = await page
          .locator('.sheet, article, .row')
          .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).length);
        expect(overflowing, id).toBe(0);
      }
    }
  });
}

test("neighbours' names on a map keep clear of each other", async ({ page }) => {
  await show(page, 'all-arms', { paper: 'a4', parts: ['map'] });
  const names = await page.locator('.map text', { hasText: / squad$/ }).evaluateAll((all) =>
    all.map((name) => {
      const { left, right, y } = name.getBoundingClientRect();
      return { left, right, y };
    }),
  );
  expect(names).toHaveLength(8);
  const touching = names.filter((a) =>
    names.some(
      (b) => a !== b && Math.abs(a.y - b.y) < 8 && a.left < b.right + 2 && b.left < a.right + 2,
    ),
  );
  expect(touching).toEqual([]);
});

test('the pack is printed from set-up, with its choices, and from a battle', async ({
  page,
  player,
}) => {
  await player.choose('First Skirmish');
  await page.getByLabel('Very hard shots').check();
  await player.press(player.button('Print for a real table…'));
  const pages = page.frameLocator('iframe');
  await expect(pages.getByRole('row', { name: 'Forest and ditch' })).toContainText('6, 4+');

  await player.press(page.getByRole('radio', { name: 'A4' }));
  await page.getByLabel('Set-up map').uncheck();
  await expect(pages.getByText('Rosters')).toBeAttached();
  await expect(pages.getByText('Setting up')).toHaveCount(0);
  const sheets = await savePdf(page);
  expect(sheets.map(({ size }) => size.map(Math.round))).toEqual(Array(3).fill([210, 297]));
  expect(textOf(sheets)).toContain('6, 4+');
  expect(textOf(sheets)).not.toContain('Setting up');

  await page.keyboard.press('Escape');
  await player.play(player.button('Start'));
  await player.press(player.button('Menu'));
  await player.press(player.button('Print for a real table…'));
  await expect(pages.getByRole('row', { name: 'Forest and ditch' })).toContainText('6, 4+');
  expect(textOf(await savePdf(page))).toContain('6, 4+');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a campaign has its sheet', async ({ page, player }) => {
    const sides = ['Red', 'Blue'].map((name) => ({ name, commander: 'sergeant' }));
    const data = { name: '<i>Roses', sides, rules: { victor_income: 33 } };
    const { id } = await (await page.request.post('/api/v1/campaigns', { data })).json();
    await page.request.post(`/api/v1/campaigns/${id}/battles`, {
      data: { battle: 1, field: null },
    });
    const result = { battle: 1, report: { winner: 1 } };
    await page.request.post(`/api/v1/campaigns/${id}/results`, { data: result });

    await page.goto(`/#/campaign/${id}`);
    await player.press(player.button('Print for a real table…'));
    const pages = page.frameLocator('iframe');
    await expect(pages.getByRole('heading', { name: '<i>Roses' })).toBeVisible();
    await expect(pages.getByRole('row', { name: /^1 Blue/ })).toContainText(/\+10.*\+33/);
    expect((await savePdf(page))[0]?.text).toMatch(/<i>Roses.*1 Blue.*\+10.*\+33/);
  });

  test('a pack that cannot be a PDF is saved or printed as a web page', async ({
    page,
    player,
  }) => {
    const sides = ['Red', 'Blue'].map((name) => ({ name, commander: 'sergeant' }));
    const data = { name: '红', sides };
    const { id } = await (await page.request.post('/api/v1/campaigns', { data })).json();
    await page.goto(`/#/campaign/${id}`);
    await player.press(player.button('Print for a real table…'));
    await player.press(page.getByRole('radio', { name: 'A4' }));
    await player.press(player.button('Save as PDF'));
    await expect(page.getByRole('alert')).toContainText('lack these letters: 红.');

    const saving = page.waitForEvent('download');
    await player.press(player.button('Save as a web page'));
    expect(readFileSync(await (await saving).path(), 'utf8')).toContain('size: 210mm 297mm');

    const frame = page.locator('iframe');
    await frame.evaluate((it: HTMLIFrameElement) => {
      if (it.contentWindow) it.contentWindow.print = () => it.setAttribute('data-printed', 'yes');
    });
    await player.press(player.button('Print from the browser'));
    await expect(frame).toHaveAttribute('data-printed', 'yes');
  });
});
