// Surfaces, painted on small tiles. Most are pale, and take their colour from what they cover.

import { CanvasTexture, MeshPhongMaterial, RepeatWrapping, SRGBColorSpace } from 'three';
import { wobble } from '../../shapes';

type Pen = CanvasRenderingContext2D;

/** `tile` is its width and height in millimetres. It is painted on a square of 100. */
type Surface = { tile: [number, number]; gloss?: number; paint(pen: Pen): void };

const PIXELS = 256;
const chance = (nth: number, salt: number) => wobble([nth * 977, salt * 131], salt);
const grey = (light: number) => `hsl(0 0% ${light}%)`;

function rect(pen: Pen, colour: string, ...box: [number, number, number, number, number?]) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(box[0], box[1], box[2], box[3], box[4] ?? 0);
  pen.fill();
}

const flood = (pen: Pen, colour: string) => rect(pen, colour, 0, 0, 100, 100);

/** Spots of all greys between two, which run on across the tile's edges. */
function speckle(
  pen: Pen,
  count: number,
  [wide, high]: [number, number],
  least: number,
  most: number,
) {
  for (let nth = 0; nth < count; nth++) {
    const [x, y] = [100 * chance(nth, 1), 100 * chance(nth, 2)];
    const colour = grey(least + (most - least) * chance(nth, 3));
    for (const left of x + wide > 100 ? [x, x - 100] : [x]) {
      for (const top of y + high > 100 ? [y, y - 100] : [y])
        rect(pen, colour, left, top, wide, high, high / 2);
    }
  }
}

/** Rows of stones, bricks or planks, each row half a step along from the last. */
function courses(pen: Pen, rows: number, columns: number, gap: number, range: number, round = 0) {
  const [wide, high] = [100 / columns, 100 / rows];
  for (let row = 0; row < rows; row++) {
    for (let column = -1; column < columns; column++) {
      const colour = grey(100 - range * chance(row * 31 + ((column + columns) % columns), 4));
      rect(pen, colour, (column + (row % 2) / 2) * wide, row * high, wide - gap, high - gap, round);
    }
  }
}

const laid =
  (mortar: number, ...how: [number, number, number, number, number?]) =>
  (pen: Pen) => {
    flood(pen, grey(mortar));
    courses(pen, ...how);
  };

const SURFACES = {
  plain: { tile: [100, 100], paint: (pen) => flood(pen, '#fff') },
  plastic: { tile: [100, 100], gloss: 60, paint: (pen) => flood(pen, '#fff') },
  felt: {
    tile: [110, 110],
    paint(pen) {
      flood(pen, grey(95));
      speckle(pen, 2600, [1.6, 1], 89, 100);
    },
  },
  leaves: {
    tile: [44, 44],
    paint(pen) {
      flood(pen, grey(52));
      speckle(pen, 420, [9, 7], 60, 100);
    },
  },
  stone: { tile: [64, 44], paint: laid(52, 6, 4, 1.8, 20, 3) },
  /** Two courses of toy bricks, each half an inch high. */
  bricks: { tile: [101.6, 25.4], gloss: 60, paint: laid(62, 2, 2, 1.2, 7) },
  planks: { tile: [180, 44], paint: laid(55, 4, 1, 1.6, 16) },
  boards: {
    tile: [36, 100],
    paint(pen) {
      flood(pen, grey(50));
      for (let nth = 0; nth < 4; nth++)
        rect(pen, grey(100 - 18 * chance(nth, 5)), 25 * nth, 0, 23, 100);
    },
  },
  tiles: { tile: [40, 40], gloss: 20, paint: laid(58, 4, 4, 2, 16, 5) },
  pages: {
    tile: [100, 9],
    paint(pen) {
      flood(pen, '#fff');
      for (let nth = 0; nth < 6; nth++)
        rect(pen, grey(76 + 14 * chance(nth, 6)), 0, nth * 16.6, 100, 5);
    },
  },
  /** One window's worth of a wall. */
  house: {
    tile: [1, 1],
    paint(pen) {
      flood(pen, '#fbeed2');
      rect(pen, '#c9b48c', 0, 90, 100, 10);
      rect(pen, '#2e7d6b', 16, 28, 68, 40, 2);
      rect(pen, '#fff', 30, 25, 40, 46);
      for (const x of [33, 51.5])
        for (const y of [28, 49.5]) rect(pen, '#4a86bd', x, y, 15.5, 18.5);
      rect(pen, '#b5502e', 26, 70, 48, 5);
    },
  },
  ripples: {
    tile: [90, 70],
    gloss: 90,
    paint(pen) {
      flood(pen, grey(86));
      speckle(pen, 14, [20, 2.4], 100, 100);
    },
  },
  floor: { tile: [1100, 420], paint: laid(66, 4, 1, 0.35, 12) },
  wallpaper: {
    tile: [420, 420],
    paint(pen) {
      flood(pen, '#9fd3ee');
      rect(pen, '#b1dcf2', 0, 0, 50, 100);
      for (const [x, y] of [
        [25, 25],
        [75, 75],
      ] as const) {
        pen.fillStyle = '#fffbe0';
        pen.beginPath();
        for (let point = 0; point < 10; point++) {
          const [radius, angle] = [point % 2 ? 4 : 9, (point * Math.PI) / 5];
          pen.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        }
        pen.fill();
      }
    },
  },
  /** For hexes that are 1 across. */
  hexes: {
    tile: [1, Math.sqrt(3)],
    paint(pen) {
      pen.scale(50, 100 / 6);
      [pen.strokeStyle, pen.lineWidth] = ['#14240f80', 0.06];
      pen.stroke(new Path2D('M0 0V2L1 3L2 2V0M1 3V5M0 6L1 5L2 6'));
    },
  },
  atlas: cover('ATLAS', '◉'),
  tales: cover('TALES', '★'),
  poems: cover('POEMS', '❖'),
} satisfies Record<string, Surface>;

/** Gold lettering, for the front of a book. */
function cover(title: string, ornament: string): Surface {
  return {
    tile: [1, 1],
    paint(pen) {
      [pen.strokeStyle, pen.fillStyle, pen.lineWidth] = ['#ffd866', '#ffd866', 1.4];
      pen.strokeRect(6, 8, 88, 84);
      [pen.font, pen.textAlign] = ['bold 21px Georgia, serif', 'center'];
      pen.fillText(title, 50, 46, 76);
      pen.fillText(ornament, 50, 75);
    },
  };
}

export type Finish = keyof typeof SURFACES;
const SHEER: Finish[] = ['hexes', 'atlas', 'tales', 'poems'];

/** Each finish's material, made when it is first wanted. */
export class Finishes {
  readonly #made = new Map<string, MeshPhongMaterial>();

  /** A `coat` is painted on the felt, over whatever was painted before it. */
  of(finish: Finish, coat = false): MeshPhongMaterial {
    const key = `${finish}/${coat}`;
    const material = this.#made.get(key) ?? materialOf(finish, coat);
    this.#made.set(key, material);
    return material;
  }
}

function materialOf(finish: Finish, coat: boolean): MeshPhongMaterial {
  const { tile, gloss, paint }: Surface = SURFACES[finish];
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  pen?.scale(PIXELS / 100, PIXELS / 100);
  if (pen) paint(pen);
  const map = new CanvasTexture(canvas);
  [map.wrapS, map.wrapT, map.colorSpace, map.anisotropy] = [
    RepeatWrapping,
    RepeatWrapping,
    SRGBColorSpace,
    4,
  ];
  map.repeat.set(1 / tile[0], 1 / tile[1]);
  const sheer = SHEER.includes(finish);
  return new MeshPhongMaterial({
    map,
    vertexColors: true,
    specular: gloss ? '#444' : '#000',
    shininess: gloss ?? 1,
    depthTest: !coat,
    transparent: sheer,
    polygonOffset: sheer,
    polygonOffsetFactor: -2,
    polygonOffsetUnits: -2,
  });
}
