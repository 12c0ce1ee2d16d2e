// Each kind of terrain is coats of paint, each smaller than the last, and perhaps some modelling.

import type { Length, TerrainKind } from '../../api/types';
import type { Masonry } from './castle';

export type Coat = {
  /** A colour, or else the id of a texture in `Artwork`. */
  paint?: string;
  texture?: string;
  /** It is kept in from the edge by these millimetres, plus this share of the piece's girth. */
  mm?: number;
  share?: number;
  /** It is shifted towards the light by this share of the girth, and so seems to rise. */
  lean?: number;
};

/** A drawing from `Artwork`, strewn over the piece at most `mm` apart. */
export type Strewing = { drawing: string; mm: number; colours: string[] };

export type TerrainArt = {
  coats: Coat[];
  /** It stands up from the table, and so casts a shadow. */
  raised?: boolean;
  strewn?: Strewing;
  model?: 'rails' | 'roof' | 'closed-roof' | 'studs';
  masonry?: Masonry;
};

const contour = (share: number, paint: string): Coat[] => [
  { share, lean: share * 0.2, paint: '#4c5f2a55' },
  { share, lean: share * 0.2 + 0.015, mm: 2, paint },
];

const brick = (edge: string, bevel: string, top: string): TerrainArt => ({
  raised: true,
  coats: [{ paint: edge }, { mm: 1.6, lean: 0.03, paint: bevel }, { mm: 2.4, paint: top }],
  model: 'studs',
});

const LEAVES = ['#2f6a33', '#3d7a36', '#2a5e37', '#4c8438'];

/** In the order of drawing, so that a bridge lies over its river and a ditch shows in a forest. */
export const TERRAIN: Record<TerrainKind, TerrainArt> = {
  hill: {
    coats: [
      ...contour(0, '#9db763'),
      ...contour(0.22, '#b0c36f'),
      ...contour(0.44, '#c3ce7f'),
      ...contour(0.66, '#d6d994'),
    ],
  },
  forest: {
    coats: [{ paint: '#456b35' }, { mm: 2.5, paint: '#587f40' }],
    strewn: { drawing: 'tree', mm: 38, colours: LEAVES },
  },
  water: {
    coats: [
      { paint: '#d6cb9a' },
      { mm: 3, paint: '#7fc0dc' },
      { mm: 3, share: 0.18, paint: '#5ba7d0' },
      { mm: 3, share: 0.48, paint: '#4b97c6' },
      { mm: 7, texture: 'ripples' },
    ],
  },
  road: {
    coats: [
      { paint: '#a9915f' },
      { mm: 2.5, paint: '#cdb583' },
      { share: 0.42, paint: '#bda270' },
      { share: 0.62, paint: '#cdb583' },
      { mm: 3, texture: 'gravel' },
    ],
  },
  ditch: {
    coats: [
      { paint: '#a5834f' },
      { share: 0.22, paint: '#73552f' },
      { share: 0.48, paint: '#4d371d' },
      { texture: 'gravel' },
    ],
  },
  bridge: { raised: true, coats: [{ paint: '#5c3c1a' }, { mm: 5, texture: 'planks' }] },
  rock: {
    raised: true,
    coats: [{ paint: '#55565a' }, { mm: 1.5, paint: '#77787a' }],
    strewn: { drawing: 'boulder', mm: 34, colours: ['#9c9d9f', '#b0afab', '#8b8e93'] },
  },
  building: {
    raised: true,
    coats: [
      { paint: '#5a2114' },
      { mm: 1.5, paint: '#c65f3f' },
      { mm: 1.5, texture: 'tiles' },
      { share: 0.5, paint: '#f1e6cd' },
      { share: 0.5, mm: 3, texture: 'planks' },
    ],
    model: 'roof',
  },
  hedge: {
    raised: true,
    coats: [{ paint: '#2c5a29' }],
    strewn: { drawing: 'tree', mm: 17, colours: LEAVES },
  },
  fence: { coats: [{ paint: '#6b552b38' }], model: 'rails' },
  wall: { raised: true, coats: [{ paint: '#4b4a45' }, { mm: 1, texture: 'stones' }] },
  block: brick('#173f80', '#7db2f5', '#3578d4'),
  gate: { raised: true, coats: [{ paint: '#45433f' }], masonry: 'gate' },
  'weak-wall': { raised: true, coats: [{ paint: '#8d7c5c' }], masonry: 'cracked' },
  'castle-wall': { raised: true, coats: [{ paint: '#8f8b82' }], masonry: 'ramparts' },
};

const OPEN_GATE: TerrainArt = {
  coats: [{ paint: '#bda270' }, { texture: 'gravel' }],
  masonry: 'open-gate',
};
const RUBBLE: TerrainArt = {
  coats: [{ paint: '#b9ab8a99' }, { texture: 'gravel' }],
  strewn: { drawing: 'rubble', mm: 26, colours: ['#dcc8a0', '#b39c72', '#c9c6ba'] },
};

export const ruinOf = (kind: TerrainKind) => (kind === 'gate' ? OPEN_GATE : RUBBLE);

/** Bricks come in a colour for each height, up to so many millimetres. Taller ones are red. */
const BRICKS: [number, TerrainArt][] = [
  [30, brick('#9a7208', '#fff0a0', '#f6cd33')],
  [55, TERRAIN.block],
  [70, brick('#8a4206', '#ffc182', '#f08a24')],
];
const TALL_BRICK = brick('#701410', '#f58e80', '#d6382b');

const SOLID_BUILDING: TerrainArt = {
  raised: true,
  coats: TERRAIN.building.coats.slice(0, 3),
  model: 'closed-roof',
};

/** `height` is given only where it makes a difference. */
export function artOf(kind: TerrainKind, roofed: boolean, height?: Length): TerrainArt {
  if (kind === 'building' && roofed) return SOLID_BUILDING;
  if (kind !== 'block' || height === undefined) return TERRAIN[kind];
  return BRICKS.find(([most]) => height <= most * 1000)?.[1] ?? TALL_BRICK;
}
