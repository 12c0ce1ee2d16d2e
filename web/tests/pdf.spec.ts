// The print pack as a PDF, measured in the file itself.

import { type APIRequestContext, expect } from '@playwright/test';
import type { Catalogue, GameCard, PackPart, Paper } from '../src/api/types';
import { readPdf, type Sheet, textOf } from './pdf';
import { everyRuleChanged, PAPERS, STARTERS } from './printing';
import { test } from './server';

const MARGIN = 12;

async function printed(request: APIRequestContext, route: string, data: object) {
  const response = await request.post(`/api/v1${route}/pdf`, { data });
  await expect(response).toBeOK();
  expect(response.headers()['content-type']).toBe('application/pdf');
  return readPdf(await response.body());
}

const asking = (scenario: object, paper: Paper, parts: PackPart[] = [], rules = {}) => ({
  game: { scenario, commanders: [], rules },
  order: { paper, parts },
});
const builtIn = (id: string) => ({ type: 'built-in', id });

/** Each name is a unit's. The first is also the scenario's, and a side's. */
const naming = (names: string[], men = 2) => {
  const quoted = names.map((name) => JSON.stringify(name));
  const units = quoted.map((name) => `{ name = ${name}, figures = { rifleman = ${men} } }`);
  const text = `
    format = 1
    name = ${quoted[0]}
    rulebook = "toy-soldiers"
    table = { unit = "cm", width = 600, depth = 400 }
    objective = { kind = "last-man" }
    side = [
      { name = ${quoted[0]}, edge = "south", unit = [${units.join()}] },
      { name = "Tan", edge = "north", unit = [{ name = "Dog", figures = { rifleman = 3 } }] },
    ]`;
  return { type: 'file', name: 'names.toml', text };
};

/** To a twentieth of a millimetre. */
const near = (...lengths: number[]) => lengths.map((mm) => expect.closeTo(mm, 1));
const sizes = (sheets: Sheet[]) =>
  sheets.flatMap(({ shapes }) => shapes.map(({ width, height }) => [width, height]));

/** The page's number is the only thing that may be in a margin. */
function inMargins(sheets: Sheet[]) {
  return sheets.flatMap(({ size: [across = 0, down = 0], shapes, phrases }) => {
    const words = phrases.filter(({ text }) => !/^(Tinwar|\d+ of \d+)$/.test(text));
    return [...shapes, ...words].filter(
      ({ left, bottom, width, height }) =>
        Math.min(left, bottom, across - left - width, down - bottom - height) < MARGIN - 0.1,
    );
  });
}

for (const [paper, size] of PAPERS) {
  test(`measures are their true size on ${paper}`, async ({ request }) => {
    const pack = await printed(request, '/print', asking(builtIn('first-skirmish'), paper));
    // A page each for the reference, the map and the rosters. Five sticks and the disc take one more.
    expect(pack.map((sheet) => sheet.size)).toEqual(Array(4).fill(near(...size)));
    // The two bars, the blast, a stick's part of 15 cm with its tab and without, and a token.
    const lengths = [
      [100, 0],
      [4 * 25.4, 0],
      [120, 120],
      [172, 15],
      [150, 15],
      [20, 20],
    ];
    for (const shape of lengths) expect(sizes(pack.slice(3))).toContainEqual(near(...shape));

    const wish = asking(builtIn('two-battalions'), paper, ['measures']);
    const sheets = await printed(request, '/print', wish);
    // Nine parts and the arcs need 230 mm. Under its heading A4 has 243 mm, and Letter 225.
    expect(sheets).toHaveLength(paper === 'a4' ? 1 : 2);
    for (const sheet of sheets) expect(sizes([sheet])).toContainEqual(near(100, 0));
    // A move of 15 in and a range of 36 in come in parts of 6 in, and all but the last have a tab.
    const sticks = sizes(sheets).filter(
      ([width = 0, height = 0]) => width > 1 && Math.round(height) === 15,
    );
    const tabbed = near(6 * 25.4 + 22, 15);
    expect(sticks).toEqual([
      tabbed,
      tabbed,
      near(3 * 25.4, 15),
      ...Array(5).fill(tabbed),
      near(6 * 25.4, 15),
    ]);
    for (const degrees of [22.5, 45]) {
      expect(sizes(sheets)).toContainEqual(near(140 * Math.sin((degrees * Math.PI) / 180), 70));
    }
  });

  test(`each reference is one page of ${paper}, in type that can be read`, async ({ request }) => {
    const { scenarios }: Catalogue = await (await request.get('/api/v1/catalogue')).json();
    for (const id of STARTERS) {
      for (const rules of [{}, everyRuleChanged(scenarios, id)]) {
        const sheets = await printed(
          request,
          '/print',
          asking(builtIn(id), paper, ['reference'], rules),
        );
        expect(
          sheets.map((sheet) => sheet.size),
          id,
        ).toEqual([near(...size)]);
        expect(inMargins(sheets), id).toEqual([]);
        const heights = sheets.flatMap(({ phrases }) => phrases.map(({ height }) => height));
        const usual = heights.sort((a, b) => a - b)[heights.length >> 1];
        expect(usual, id).toBeGreaterThan((9 * 25.4) / 72);
      }
    }
  });

  test(`long names and a large army keep inside the margins of ${paper}`, async ({ request }) => {
    const names = ['W'.repeat(80), ...Array.from({ length: 60 }, (_, nth) => `Squad ${nth}!`)];
    const sheets = await printed(request, '/print', asking(naming(names, 12), paper));
    expect(inMargins(sheets)).toEqual([]);
    // In the table of forces, on the roster and on three tokens.
    for (const name of names.slice(1)) expect(textOf(sheets).split(name), name).toHaveLength(6);
    // Each man's box is a square of 4.2 mm.
    const boxes = sizes(sheets).filter((sides) => sides.every((it) => Math.abs(it - 4.2) < 0.01));
    expect(boxes).toHaveLength(61 * 12 + 3);
  });
}

test('every pack says all that its HTML says, inside the margins', async ({ page, request }) => {
  const { scenarios }: Catalogue = await (await request.get('/api/v1/catalogue')).json();
  const packed = (text: string) => text.normalize('NFKC').replace(/\s/g, '');
  for (const [index, { id }] of scenarios.entries()) {
    const data = asking(builtIn(id), index % 2 ? 'a4' : 'letter');
    const html = await (await request.post('/api/v1/print', { data })).text();
    const said = await page.evaluate((html) => {
      const { body } = new DOMParser().parseFromString(html, 'text/html');
      body.querySelectorAll('title').forEach((tooltip) => tooltip.remove());
      const nodes = Array.from(body.querySelectorAll('*'), (it) => [...it.childNodes]).flat();
      return nodes.map((node) => node.nodeValue ?? '');
    }, html);
    const sheets = await printed(request, '/print', data);
    const text = packed(textOf(sheets));
    expect(
      said.filter((words) => !text.includes(packed(words))),
      id,
    ).toEqual([]);
    // A river may run off the map, where it is cut off.
    const uncut = sheets.map((it) => (it.text.includes('Setting up') ? { ...it, shapes: [] } : it));
    expect(inMargins(uncut), id).toEqual([]);
  }
});

test('names in other alphabets, and names like markup, are set as they are', async ({
  request,
}) => {
  const names = [
    'ירוק',
    'Λόχος Άλφα',
    'Первый взвод',
    'פלוגה ראשונה',
    'فرقة النصر',
    'Łódź Việt',
    '<b>&amp;)\\',
  ];
  for (const [paper] of PAPERS) {
    const sheets = await printed(request, '/print', asking(naming(names), paper, ['rosters']));
    expect(sheets).toHaveLength(1);
    for (const name of names) expect(textOf(sheets)).toContain(name);
    const drawn = sheets.flatMap(({ glyphs }) => glyphs.map(({ unicode }) => unicode)).join('');
    for (const name of ['פלוגה ראשונה', 'فرقة النصر']) {
      expect(drawn).toContain([...name].reverse().join(''));
    }
  }
});

test('Arabic letters are joined', async ({ request }) => {
  const [sheet] = await printed(
    request,
    '/print',
    asking(naming(['Green', 'ببب ب']), 'a4', ['rosters']),
  );
  const forms = sheet?.glyphs.filter(({ unicode }) => unicode === 'ب');
  // First, middle, last and alone.
  expect(new Set(forms?.map((glyph) => glyph.originalCharCode)).size).toBe(4);
});

test('letters that the fonts lack are named, and never left as boxes', async ({ request }) => {
  const data = asking(naming(['红军', 'कमल 🦖']), 'a4');
  const refused = await request.post('/api/v1/print/pdf', { data });
  expect(refused.status()).toBe(422);
  expect(await refused.json()).toMatchObject({
    code: 'missing-letters',
    text: "The PDF's fonts lack these letters: क म ल 军 红 🦖.",
  });
  expect(await (await request.post('/api/v1/print', { data })).text()).toContain('红军');
});

test("a seat's PDF has only its own secrets", async ({ request }) => {
  const data = { scenario: builtIn('ambush-at-the-pass'), commanders: ['person', 'person'] };
  const { seats }: GameCard = await (await request.post('/api/v1/games', { data })).json();
  const at = async (sides: number[]) => {
    const seat = seats.find((it) => it.sides.join() === sides.join());
    return printed(request, `/seats/${seat?.token}/print`, {});
  };
  for (const sides of [[0], []]) {
    const text = textOf(await at(sides));
    expect(text).toContain('Pay Wagon');
    expect(text).not.toMatch(/Light Company|Light Horse|Blue's briefing/);
  }
  const secret = (await at([1])).filter(({ text }) => text.includes('Light Company'));
  expect(secret.map(({ text }) => text)).toEqual([expect.stringContaining("Blue's briefing")]);
});
