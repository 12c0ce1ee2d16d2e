// Hills: a stack of books, on a mat that has the hill's true shape.

import type { Length, Point, Shape, Terrain } from '../../../api/types';
import { between, boxAround, clamp, legs, plus, shortestTurn, times, turned } from '../../geometry';
import { closed, contains, extremes, girth, grain, shrunk, wobble } from '../../shapes';
import { mm } from '../../svg';
import { row } from '../mould';
import { placeOf } from '../space';
import { type TerrainParts, xyz } from './parts';

const BINDINGS = ['#b8322a', '#27569e', '#d98a1c', '#6b3a8f', '#1c7a70'];
const TITLES = ['atlas', 'tales', 'poems'] as const;
const [PAPER, TURF] = ['#fff4d8', '#a9c765'];
const [BOARD, THICK] = [2000, 17_000];

/** A book's middle, half its length and width, and how far it is turned. */
type Book = { at: Point; half: Point; turn: number };

const cornersOf = ({ at, half: [x, y], turn }: Book) =>
  (
    [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
    ] satisfies Point[]
  ).map((it) => plus(at, turned(it, turn)));

const shapeOf = (book: Book): Shape => ({ type: 'polygon', corners: cornersOf(book) });

function bindingOf(shape: Shape, nth: number) {
  const first = Math.floor(wobble(boxAround(extremes(shape)).middle) * BINDINGS.length);
  return BINDINGS[(first + nth) % BINDINGS.length] ?? PAPER;
}

/** The biggest book that lies well within the shape, if a sensible one does. */
function fitted(shape: Shape): Book | undefined {
  // It lies along the hill, with its title the right way up from the south.
  const turn =
    shape.type === 'disc' ? 50 * wobble(shape.at) - 25 : shortestTurn(180 - 2 * grain(shape)) / 2;
  const { middle, span } = boxAround(extremes(shape).map((it) => turned(it, -turn)));
  const books = [0.5, 0.46, 0.42, 0.38, 0.34, 0.3, 0.26].flatMap((long, _, shares) =>
    shares.map((wide): Book => ({
      at: turned(middle, turn),
      half: [span[0] * long, span[1] * wide],
      turn,
    })),
  );
  const fits = (book: Book) =>
    legs(closed(cornersOf(book))).every((leg) =>
      [0, 0.25, 0.5, 0.75].every((share) => contains(shape, between(...leg, share))),
    );
  const area = ({ half }: Book) => half[0] * half[1];
  return books.sort((a, b) => area(b) - area(a)).find(fits);
}

function bind(
  parts: TerrainParts,
  shape: Shape,
  [from, to]: [Length, Length],
  binding: string,
  pages = shape,
) {
  const board = Math.min(BOARD, (to - from) / 4);
  parts.body.prism(shape, [from, from + board], ['plain', binding]);
  parts.body.prism(pages, [from + board, to - board], ['pages', PAPER]);
  parts.body.prism(shape, [to - board, to], ['plain', binding]);
}

export function hill(parts: TerrainParts, { shape, height }: Terrain) {
  const mat = Math.min(5000, height / 4);
  const terrace = (shape: Shape, top: Length) => {
    parts.body.prism(shape, [0, top], ['felt', '#7f9e48'], ['felt', TURF]);
    parts.levels.push({ shape, height: top });
  };
  terrace(shape, mat);
  const bottom = fitted(shape);
  const count = clamp(Math.round(height / THICK), 1, 6);

  for (let nth = 0; nth < count; nth++) {
    const [from, to] = [
      mat + ((height - mat) * nth) / count,
      mat + ((height - mat) * (nth + 1)) / count,
    ];
    if (!bottom) {
      terrace(shrunk(shape, (0.7 * girth(shape) * (nth + 1)) / count), to);
      continue;
    }
    const half = times(bottom.half, 1 - (0.42 * nth) / count);
    const askew = nth && (nth % 2 ? 9 : -7) * Math.min(half[1] / half[0], half[0] / half[1]);
    const book = { ...bottom, half, turn: bottom.turn + askew };
    const [cover, binding] = [shapeOf(book), bindingOf(shape, nth)];
    bind(parts, cover, [from, to], binding, shrunk(cover, Math.min(2500, girth(cover) / 4)));
    parts.levels.push({ shape: cover, height: to });

    const [long, thick, spine] = [mm(half[0]), mm(to - from) / 2, mm(half[1]) * (nth % 2 ? -1 : 1)];
    const frame = { at: xyz(book.at, (from + to) / 2), turn: book.turn };
    const m = parts.trimmings;
    m.within(frame, () =>
      m.within({ at: [0, 0, spine], size: [1, 1, 0.4] }, () => {
        m.paint(binding).rod([-long, 0, 0], [long, 0, 0], thick);
        for (const x of [-0.8, -0.7, 0.7, 0.8])
          m.paint('#ffd866').rod([x * long - 1, 0, 0], [x * long + 1, 0, 0], thick + 0.2);
      }),
    );
    if (nth < count - 1) continue;
    const title = TITLES[Math.floor(wobble(book.at, 1) * TITLES.length)] ?? 'atlas';
    const front = cornersOf(book).map((corner) => placeOf(corner, to));
    parts.body.face(front, [title, '#fff'], row([0, 0], [1, 0], [1, 1], [0, 1]));
  }
}

/** Where heights count, every book is cut to the hill's own shape. */
export function sheerHill(parts: TerrainParts, { shape, height }: Terrain) {
  const count = clamp(Math.round(height / THICK), 1, 12);
  for (let nth = 0; nth < count; nth++) {
    bind(
      parts,
      shape,
      [(height * nth) / count, (height * (nth + 1)) / count],
      bindingOf(shape, nth),
    );
  }
}
