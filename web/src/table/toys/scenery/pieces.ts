// Each kind of terrain as a toy. Whatever is flat is painted on the felt instead.

import { DodecahedronGeometry } from 'three';
import type { Length, Point, Shape, Size, Terrain, TerrainKind } from '../../../api/types';
import { artOf } from '../../art/coats';
import { between, boxAround, clamp, distance, minus, plus } from '../../geometry';
import {
  closed,
  contains,
  course,
  extremes,
  girth,
  outlines,
  scattered,
  shrunk,
  wobble,
} from '../../shapes';
import { mm } from '../../svg';
import { WOOD } from '../figures/paints';
import { placeOf } from '../space';
import { hill, sheerHill } from './books';
import * as buildings from './buildings';
import type { Coating } from './faces';
import { TerrainParts, spaced, xyz } from './parts';

type Builder = (parts: TerrainParts, piece: Terrain) => void;

const GREENS = ['#3f9440', '#2f8040', '#58a53c'];
const [LEAVES, STONE, CRAG]: [Coating, Coating, Coating] = [
  ['leaves', '#47a044'],
  ['stone', '#d2cdc0'],
  ['felt', '#9a9ca4'],
];
/** A great piece gets bigger trees or studs, rather than more than about this many. */
const MOST = 120;

function strewn(shape: Shape, gap: Length): { places: Point[]; gap: Length } {
  const { span } = boxAround(extremes(shape));
  const wide = Math.max(gap, Math.min(Math.sqrt((span[0] * span[1]) / MOST), 2 * girth(shape)));
  return {
    places: scattered(shrunk(shape, Math.min(wide * 0.35, girth(shape) / 2)), wide),
    gap: wide,
  };
}

const solid =
  (sides: Coating, top = sides): Builder =>
  (parts, { shape, height }) =>
    void parts.body.prism(shape, [0, height], sides, top);

const all =
  (...builders: Builder[]): Builder =>
  (parts, piece) =>
    builders.forEach((build) => build(parts, piece));

const platform: Builder = (parts, piece) => void parts.levels.push(piece);

const foliage: Builder = (parts, { shape, height }) => {
  const { trimmings } = parts;
  const { places, gap } = strewn(shape, clamp(girth(shape), 9000, 26_000));
  for (const at of places.filter((at) => parts.holds(at))) {
    const radius = Math.min(0.62 * gap, 1.1 * girth(shape));
    trimmings.paint(GREENS[Math.floor(wobble(at) * 3)] ?? '');
    trimmings.add(new DodecahedronGeometry(mm(radius), 1), {
      at: xyz(at, height - radius / 5),
      size: [1, 0.6, 1],
    });
  }
};

const boulders =
  (colour: string, size: Length, where: (shape: Shape) => Point[]): Builder =>
  ({ trimmings }, { shape }) => {
    for (const at of where(shape)) {
      const radius = size * (0.55 + 0.6 * wobble(at, 2));
      trimmings.paint(colour).add(new DodecahedronGeometry(mm(radius)), {
        at: xyz(at, radius / 3),
        turn: 360 * wobble(at),
        pitch: 40,
      });
    }
  };

/** In the colour that the map gives a brick of that height, with studs in rows if it has four corners. */
const brick: Builder = (parts, piece) => {
  const { shape, height } = piece;
  const colour = artOf('block', true, height).coats.at(-1)?.paint ?? '#3578d4';
  solid(['bricks', colour], ['plastic', colour])(parts, piece);
  const { places, gap } = strewn(shape, Math.min(19_000, 2 * girth(shape)));
  const steps = (from: Point, to: Point) => spaced([from, to], gap).map(({ at }) => at);
  const [a, b, c, d, more] = shape.type === 'polygon' ? shape.corners : [];
  const square = a && b && c && d && !more && distance(plus(a, c), plus(b, d)) < gap / 4;
  const studs = square
    ? steps(a, b).flatMap((start) => steps(start, plus(start, minus(d, a))))
    : places;
  for (const at of studs)
    parts.trimmings
      .paint(colour)
      .rod(xyz(at, height), xyz(at, height + 2400), mm(gap) * 0.3, mm(gap) * 0.29, 14);
};

/** Its sides slope, in facets, up to a flat top. */
const crag: Builder = (parts, { shape, height }) => {
  for (const foot of outlines(shape, girth(shape) / 16)) {
    const { middle } = boxAround(foot);
    const ring = (share: number, rough: number) =>
      closed(foot.map((at) => between(at, middle, share + rough * wobble(at, share))));
    const tiers = [ring(0, 0), ring(0.02, 0.14), ring(0.18, 0.16)].map((ring, tier) =>
      ring.map((at) => placeOf(at, height * (tier === 1 ? 0.4 + 0.3 * wobble(at) : tier / 2))),
    );
    tiers.slice(1).forEach((upper, tier) =>
      upper.slice(1).forEach((c, index) => {
        const [a, b, d] = [tiers[tier]?.[index], tiers[tier]?.[index + 1], upper[index]];
        if (a && b && d) parts.body.face([a, b, c], CRAG).face([a, c, d], CRAG);
      }),
    );
    parts.body.top({ type: 'polygon', corners: ring(0.18, 0.16).slice(1) }, height, [
      'felt',
      '#b3b5ba',
    ]);
  }
};

const sandbags: Builder = (parts, { shape }) => {
  const m = parts.trimmings;
  for (const ring of outlines(shape, 1200)) {
    for (const { at, turn } of spaced(closed(ring), 15_000)) {
      // Where two lengths of a ditch meet, neither is walled off from the other.
      if (!parts.holds(at) || contains(shrunk(shape, 3000), at)) continue;
      m.paint('#d1b47c').add(new DodecahedronGeometry(1, 1), {
        at: xyz(at, 1500),
        turn,
        size: [8, 3.6, 4.6],
      });
    }
  }
};

const nothing: Builder = () => {};

/** Where heights make no difference, a piece need only look its part, and men may stand in it. */
const LOOSE: Record<TerrainKind, Builder> = {
  hill,
  forest(parts, { shape, height }) {
    for (const at of strewn(shape, 50_000).places)
      parts.trees.push({ at, tall: height * (0.68 + 0.32 * wobble(at, 4)) });
  },
  fence: (parts, { shape, height }) => buildings.railing(parts, course(shape), height, '#f4e7c8'),
  hedge: (parts, piece) =>
    all(solid(LEAVES), foliage)(parts, { ...piece, height: 0.85 * piece.height }),
  wall: solid(STONE),
  building: buildings.house,
  rock: all(
    crag,
    platform,
    boulders('#8b8e96', 8000, (shape) =>
      spaced(course(shape), 40_000)
        .map(({ at }) => at)
        .filter((at) => wobble(at) > 0.6),
    ),
  ),
  block: all(brick, platform),
  bridge: (parts, piece) =>
    all(
      solid(['planks', WOOD]),
      platform,
      buildings.bridge,
    )(parts, { ...piece, height: Math.max(piece.height, 4000) }),
  ditch: sandbags,
  water: nothing,
  road: nothing,
  'castle-wall': buildings.castle,
  'weak-wall': buildings.castle,
  gate: buildings.castle,
};

/** AG-9: where heights count, every piece hides just what its shape would, raised to its height. */
const SHEER: Record<TerrainKind, Builder> = {
  hill: sheerHill,
  forest: all(solid(['leaves', '#2f8040']), foliage),
  fence: solid(['boards', '#f4e7c8']),
  hedge: all(solid(LEAVES), foliage),
  wall: solid(STONE),
  building: all(solid(buildings.PLASTER, buildings.TILES), (parts, { shape, height }) => {
    buildings.door(parts, shape, height);
    buildings.roof(parts, shape, [height, height + Math.min(girth(shape) / 2, 18_000)]);
  }),
  rock: solid(['stone', '#9a9ca4'], CRAG),
  block: brick,
  bridge: solid(['planks', WOOD]),
  ditch: solid(['felt', '#73552f']),
  water: solid(['ripples', '#5bb4e8']),
  road: solid(['felt', '#cdb583']),
  'castle-wall': solid(['stone', buildings.MASONRY['castle-wall']]),
  'weak-wall': solid(['stone', buildings.MASONRY['weak-wall']]),
  gate: solid(['boards', '#a8692c']),
};

export function kitOf(
  piece: Terrain,
  size: Size,
  hasHeights: boolean,
  waters: Shape[],
): TerrainParts {
  const parts = new TerrainParts(size, waters);
  const builders: Partial<Record<string, Builder>> = hasHeights ? SHEER : LOOSE;
  const build = builders[piece.kind] ?? all(solid(['plain', WOOD]), platform);
  if (!hasHeights) build(parts, piece);
  else if (piece.height > 0) all(build, platform)(parts, piece);
  return parts;
}

export function ruinKit(piece: Terrain, size: Size): TerrainParts {
  const parts = new TerrainParts(size);
  const rubble = boulders(
    buildings.MASONRY['weak-wall'],
    7000,
    (shape) => strewn(shape, 17_000).places,
  );
  (piece.kind === 'gate' ? buildings.fallenDoors : rubble)(parts, piece);
  return parts;
}
