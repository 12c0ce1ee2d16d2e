// Houses, bridges and the parts of a castle.

import type { Length, Point, Shape, Terrain } from '../../../api/types';
import { between, distance, heading, type Leg, legs } from '../../geometry';
import { closed, contains, course, girth, outlines, shrunk } from '../../shapes';
import { mm } from '../../svg';
import { banner } from '../figures/arms';
import { GOLD, IRON, OAK, WHITE, WOOD } from '../figures/paints';
import { row, SIDES } from '../mould';
import { placeOf } from '../space';
import type { Coating } from './faces';
import { beside, type TerrainParts, slab, spaced, xyz } from './parts';

export const PLASTER: Coating = ['house', '#fff'];
export const TILES: Coating = ['tiles', '#d9532f'];
export const MASONRY = { 'castle-wall': '#cfcdc6', 'weak-wall': '#e0c084', gate: '#cfcdc6' };

/** A gable on four corners, and otherwise slopes all round. */
export function roof({ roof }: TerrainParts, shape: Shape, [eaves, top]: [Length, Length]) {
  const [ring = [], ...others] = outlines(shrunk(shape, -3000), 1500);
  const sides = legs(closed(ring));
  const first = sides.findIndex((side) =>
    sides.every((it) => distance(...it) <= distance(...side)),
  );
  const [a, b, c, d, more] = [...ring.slice(first), ...ring.slice(0, first)];
  const [low, high] = [(at: Point) => placeOf(at, eaves), (at: Point) => placeOf(at, top)];
  if (a && b && c && d && !more) {
    const [near, far] = [between(d, a, 0.5), between(b, c, 0.5)];
    roof
      .face([low(a), low(b), high(far), high(near)], TILES)
      .face([low(c), low(d), high(near), high(far)], TILES);
    roof
      .face([low(b), low(c), high(far)], ['boards', '#f2d9a6'])
      .face([low(d), low(a), high(near)], ['boards', '#f2d9a6']);
    const stack = slab(
      [between(near, far, 0.2), between(near, far, 0.32)],
      distance(near, far) * 0.12,
    );
    roof.prism(
      stack,
      [eaves, top + 0.22 * (top - eaves)],
      ['stone', '#b5664a'],
      ['plain', '#3a2a24'],
    );
    return;
  }
  for (const corners of [ring, ...others]) {
    const plan: Shape = { type: 'polygon', corners };
    const ridge = shrunk(plan, girth(plan));
    const ridges = legs(course(ridge));
    legs(closed(corners)).forEach(([from, to], index) => {
      const [start, end] = ridges[index] ?? [from, to];
      roof.face([low(from), low(to), high(end), high(start)], TILES);
    });
    roof.top(ridge, top, TILES);
  }
}

/** A front door, in the middle of the first wall. */
export function door({ trimmings: m }: TerrainParts, shape: Shape, tall: Length) {
  const [wall] = legs(outlines(shape)[0] ?? []);
  if (!wall || distance(...wall) < 40_000) return;
  const high = mm(Math.min(tall * 0.8, 38_000));
  m.within({ at: xyz(between(...wall, 0.5)), turn: 90 - heading(...wall) }, () => {
    m.paint('#fbeed2').box([0, high / 2, 0], [34, high, 0.6]);
    m.paint('#b8322a').box([0, high / 2, 0], [19, high, 1.6]);
    m.paint('#ffd866').ball([5.5, high * 0.45, 1], 1.3);
  });
}

/** Men may go in, so it is hollow. */
export function house(parts: TerrainParts, { shape, height }: Terrain) {
  const eaves = 0.58 * height;
  for (const ring of outlines(shape, 500)) {
    parts.body.walls(ring, [0, eaves], PLASTER).walls(ring.toReversed(), [0, eaves], PLASTER);
    for (const leg of legs(closed(ring)))
      parts.body.prism(slab(leg, 4000), [eaves - 2000, eaves], ['plain', OAK]);
  }
  door(parts, shape, eaves);
  roof(parts, shape, [eaves, height]);
}

export function railing(
  { trimmings: m }: TerrainParts,
  line: Point[],
  tall: Length,
  colour: string,
) {
  const posts = [...spaced(line, 24_000).map(({ at }) => at), ...line];
  for (const at of posts) m.paint(colour).rod(xyz(at), xyz(at, tall), 2, 2, 4);
  for (const [from, to] of legs(line)) {
    for (const share of [0.4, 0.8])
      m.rod(xyz(from, share * tall), xyz(to, share * tall), 1.5, 1.5, 4);
  }
}

/** Its rails run down the two sides that are over water, or else the longest. */
export function bridge(parts: TerrainParts, { shape, height }: Terrain) {
  const wet = (side: Leg) => Number(parts.waters.some((it) => contains(it, between(...side, 0.5))));
  const sides: Leg[] =
    shape.type === 'strip'
      ? legs(shape.line).flatMap((leg) =>
          SIDES.map((side) => beside(leg, (side * shape.width) / 2)),
        )
      : legs(course(shape))
          .sort((a, b) => wet(b) - wet(a) || distance(...b) - distance(...a))
          .slice(0, 2);
  for (const side of sides) railing(parts, side, height + 16_000, OAK);
}

/** Men stand on top of it, between the battlements. */
export function castle(parts: TerrainParts, { kind, shape, height }: Terrain) {
  const colour = kind === 'weak-wall' ? MASONRY[kind] : MASONRY['castle-wall'];
  const [stone, m] = [['stone', colour] satisfies Coating, parts.trimmings];
  const battlements = (line: Point[], top: Length) => {
    for (const { at, turn } of spaced(line, 19_000)) {
      if (parts.holds(at)) m.paint(colour).box(xyz(at, top + 4000), [11, 10, 5], { turn });
    }
  };
  parts.levels.push({ shape, height });
  if (shape.type !== 'strip') {
    parts.body.prism(shape, [0, height], stone);
    return battlements(course(shrunk(shape, 2500)), height);
  }

  const { line, width } = shape;
  for (const leg of legs(line)) {
    parts.body.prism(slab(leg, width), [kind === 'gate' ? 0.72 * height : 0, height - 200], stone, [
      'planks',
      '#c9a271',
    ]);
    const inset = Math.min(0.4, (0.55 * width) / (distance(...leg) || 1));
    const open: Leg = [between(...leg, inset), between(...leg, 1 - inset)];
    for (const side of SIDES) battlements(beside(open, side * (width / 2 - 2500)), height);
    if (kind === 'gate') {
      gate(parts, leg, width * 0.7, 0.72 * height);
      for (const at of SIDES.flatMap((side) => beside(leg, side * 0.68 * width)))
        turret(parts, at, height, stone);
    }
    if (kind === 'weak-wall')
      for (const side of SIDES) cracks(parts, beside(open, (side * width) / 2), height);
  }
  if (kind !== 'castle-wall') return;
  // A turret goes on the outside of each bend.
  for (const [nth, [from, at]] of legs(line).entries()) {
    const to = line[nth + 2];
    if (!to) break;
    const stepTo = (end: Point) => between(at, end, width / (distance(at, end) || 1));
    const inside = between(stepTo(from), stepTo(to), 0.5);
    if (distance(at, inside) > width / 3)
      turret(parts, between(at, inside, (-0.68 * width) / distance(at, inside)), height, stone);
  }
  for (const at of line) {
    const tower: Shape = { type: 'disc', at, radius: 0.68 * width };
    parts.body.prism(tower, [0, height], stone, ['felt', '#8f8d88']);
    battlements(closed(outlines(shrunk(tower, 2000), 1500)[0] ?? []), height);
  }
}

/** It hangs from the wall's face, clear of the men on the wall and at its foot. */
function turret(parts: TerrainParts, at: Point, wall: Length, stone: Coating) {
  if (!parts.holds(at)) return;
  const [radius, foot, eaves] = [13, 0.7 * wall, wall + 26_000];
  parts.body.prism({ type: 'disc', at, radius: 1000 * radius }, [foot, eaves], stone);
  const m = parts.trimmings;
  m.paint('#a9a7a0').spun(row([0, -16], [radius, 0]), { at: xyz(at, foot) });
  m.within({ at: xyz(at, eaves) }, () => {
    m.paint(TILES[1]).spun(row([0, 0], [radius + 4, 0], [7, 14], [0, 36]));
    m.paint(OAK).rod([0, 30, 0], [0, 54, 0], 0.9);
    banner(m, [0, 54, 0], [20, 10], [GOLD, WHITE]);
  });
}

function gate(parts: TerrainParts, leg: Leg, width: Length, tall: Length) {
  parts.body.prism(slab(leg, width), [0, tall], ['boards', '#a8692c']);
  for (const share of [0.22, 0.74]) {
    parts.body.prism(slab(leg, width + 2000), [share * tall, share * tall + 5000], ['plain', IRON]);
  }
  const seam = slab([between(...leg, 0.493), between(...leg, 0.507)], width + 1000);
  parts.body.prism(seam, [0, tall], ['plain', '#2b1a0c']);
}

function cracks({ trimmings: m }: TerrainParts, leg: Leg, tall: Length) {
  const sway = 6000 / (distance(...leg) || 1);
  for (const start of [0.28, 0.72]) {
    const kink = (step: number) =>
      xyz(between(...leg, start + (step % 2 ? sway : -sway)), tall * (0.97 - 0.17 * step));
    m.paint('#4a3520').limb([0, 1, 2, 3, 4].map(kink), 1.6, 0.5);
  }
}

/** A broken gate's doors lie where they fell. */
export function fallenDoors(parts: TerrainParts, { shape }: Terrain) {
  for (const leg of legs(course(shape))) {
    for (const side of SIDES) {
      const leaf: Leg = [between(...leg, 0.5 + 0.06 * side), between(...leg, 0.5 + 0.32 * side)];
      parts.body.prism(slab(leaf, 60_000), [0, 1200], ['planks', WOOD]);
    }
  }
}
