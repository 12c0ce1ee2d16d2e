// Reads a PDF with PDF.js, which shares no code with what wrote it.

import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { getDocument, OPS, type PDFPageProxy, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

const MM_A_POINT = 25.4 / 72;

/** In millimetres, from the bottom left of the page. */
export type Box = { left: number; bottom: number; width: number; height: number };
export type Glyph = { unicode: string; originalCharCode: number };
export type Sheet = {
  size: number[];
  text: string;
  /** The room that each line or outline takes, and each piece of level text. */
  shapes: Box[];
  phrases: (Box & { text: string })[];
  /** In the order of drawing, which is from the left. */
  glyphs: Glyph[];
};

export async function readPdf(file: Buffer): Promise<Sheet[]> {
  const pdf = await getDocument({ data: new Uint8Array(file), stopAtErrors: true }).promise;
  const sheets = [];
  for (let page = 1; page <= pdf.numPages; page++) sheets.push(await read(await pdf.getPage(page)));
  await pdf.destroy();
  return sheets;
}

/** Presses the print dialog's button, and reads what it saves. */
export async function savePdf(page: Page): Promise<Sheet[]> {
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  const saved = await saving;
  if (!saved.suggestedFilename().endsWith('.pdf')) throw new Error(saved.suggestedFilename());
  return readPdf(readFileSync(await saved.path()));
}

export const textOf = (sheets: Sheet[]) => sheets.map(({ text }) => text).join(' ');

const boxOf = (...points: number[]): Box => {
  const [left = 0, bottom = 0, width = 0, height = 0] = points.map((it) => it * MM_A_POINT);
  return { left, bottom, width, height };
};

async function read(page: PDFPageProxy): Promise<Sheet> {
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  const phrases = items
    .filter(({ str, transform }) => str.trim() && transform[1] === 0)
    .map(({ str, transform: [, , , , x, y], width, height }) => ({
      text: str,
      ...boxOf(x, y, width, height),
    }));

  const { fnArray, argsArray } = await page.getOperatorList();
  const [shapes, glyphs, saved]: [Box[], Glyph[], number[][]] = [[], [], []];
  let place = [1, 0, 0, 1, 0, 0];
  fnArray.forEach((operator, index) => {
    const given = argsArray[index];
    if (operator === OPS.save) saved.push(place);
    if (operator === OPS.restore) place = saved.pop() ?? place;
    if (operator === OPS.transform) place = Util.transform(place, given);
    if (operator === OPS.showText) glyphs.push(...given[0].filter((it: Glyph) => it.unicode));
    if (operator === OPS.constructPath && given[0] === OPS.stroke) {
      const bounds: [number, number, number, number] = [Infinity, Infinity, -Infinity, -Infinity];
      Util.axialAlignedBoundingBox(given[2], place, bounds);
      const [left, bottom, right, top] = bounds;
      shapes.push(boxOf(left, bottom, right - left, top - bottom));
    }
  });
  return {
    size: page.view.slice(2).map((points) => points * MM_A_POINT),
    text: items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join(''),
    shapes,
    phrases,
    glyphs,
  };
}
