import { Box3, type BufferGeometry, InstancedMesh, PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import type { Point, Terrain, TerrainKind } from '../../api/types';
import { TERRAIN } from '../art/coats';
import { DRAWINGS, drawingsOf, PICTURES } from '../art/figures';
import { looksOf } from '../art/sides';
import { Lens, viewFrom } from '../lens';
import type { Man } from '../men';
import { BOXED } from '../scene';
import { Animations, still } from './animations';
import { Castings, topOf } from './figures/castings';
import { MODELS } from './figures/models';
import { row } from './mould';
import { Landscape } from './scenery/landscape';
import { aim, placeOf } from './space';
import { Troops } from './troops';

const INCH = 25_400;
const size = { width: 40 * INCH, depth: 40 * INCH };
const looks = looksOf([{ name: 'Green' }, { name: 'Tan' }]);
/** AG-9 */
const STATURES = {
  standing: { eye: 1.4 * INCH, tall: 1.5 * INCH },
  prone: { eye: 0.3 * INCH, tall: 0.4 * INCH },
};
const SQUARE = row([-9, -9], [9, -9], [9, 9], [-9, 9]);
const castings = new Castings(looks, () => SQUARE);
const slant = { middle: [0, 0] as Point, rise: 0, scale: 0.0005, turn: 40, tilt: 50, focal: 1100 };

const manOf = (changes: Partial<Man> = {}): Man => ({
  ...BOXED,
  ...{ id: 0, side: 0, unit: 0, kind: 'rifleman', label: '', traits: [], tag: null },
  ...{ counts: true, lives: 1, radius: INCH / 2, pose: 'standing', statures: null },
  ...changes,
});

/** In inches. */
const measured = (kind: string, across: number, tall: number) =>
  manOf({
    kind,
    radius: (across * INCH) / 2,
    statures: { ...STATURES, standing: { eye: 0.9 * tall * INCH, tall: tall * INCH } },
  });

const shapeOf = (toy: BufferGeometry) => toy.getAttribute('position').array.join();

describe('figures', () => {
  test('every picture has both a symbol and a model', () => {
    expect([...MODELS.keys()].sort()).toEqual([...PICTURES].sort());
  });

  test('every model is its own, and any other kind is a pawn', () => {
    const shapes = [...PICTURES, 'constructor', 'yeti'].map((kind) =>
      shapeOf(castings.figure(manOf({ kind }), 'rough')),
    );
    expect(new Set(shapes).size).toBe(PICTURES.length + 1);
  });

  test.each(PICTURES)('%s is drawn in every pose, as any folk', (kind) => {
    const drawn = DRAWINGS.map(([id]) => `#${id}`);
    for (const traits of [[], ['fell', 'large'], ['undead', 'small']]) {
      for (const pose of ['standing', 'prone', 'dismounted'] as const) {
        for (const { href } of drawingsOf(kind, pose, traits)) expect(drawn).toContain(href);
        const toy = castings.figure(manOf({ kind, pose, traits }), 'rough');
        expect(toy.getAttribute('position').array.every(Number.isFinite)).toBe(true);
      }
    }
  });

  test.each(PICTURES)('%s is as tall as the rules say, on any base', (kind) => {
    const holdsAloft =
      topOf(castings.figure(manOf({ kind }), 'rough')) >
      castings.statureOf(manOf({ kind })).tall / 1000 + 0.01;
    for (const [across, tall] of row([0.75, 3.5], [3, 1.1])) {
      const man = measured(kind, across, tall);
      const top = topOf(castings.figure(man, 'rough'));
      if (holdsAloft) expect(top).toBeGreaterThan(25.4 * tall);
      else expect(top).toBeCloseTo(25.4 * tall);
    }
  });

  test.each([
    ['tank', 2.25, 1.4],
    ['jeep', 1.65, 1.1],
    ['dinosaur', 1.8, 3.5],
  ])('a %s fills a base %f in across, and is %f in tall', (kind, across, tall) => {
    const toy = castings.figure(measured(kind, across, tall), 'baseless');
    expect(topOf(toy)).toBeCloseTo(25.4 * tall);
    const { min, max } = toy.boundingBox ?? new Box3();
    expect((max.x - min.x) / (25.4 * across)).toBeCloseTo(1, 0.5);
  });

  test('sides differ in shape, even on the same base', () => {
    for (const kind of ['rifleman', 'infantryman', 'trooper', 'infantry', 'archer', 'cavalry']) {
      const [green, tan] = [0, 1].map((side) =>
        shapeOf(castings.figure(manOf({ kind, side }), 'rough')),
      );
      expect(green === tan, kind).toBe(false);
    }
  });

  test('an army guy is 1.5 in tall, and 0.4 in when prone', () => {
    for (const kind of ['rifleman', 'heavy-gunner', 'officer', 'bazooka', 'medic', 'tank']) {
      const man = measured(kind, 0.75, 1.5);
      expect(topOf(castings.figure(man, 'fine'))).toBeCloseTo(38.1);
      expect(topOf(castings.figure({ ...man, pose: 'prone' }, 'fine'))).toBeCloseTo(10.16);
    }
  });

  test('a thousand men of two sides are drawn by two meshes, and two more for when they are hidden', () => {
    const troops = new Troops(castings);
    const cast = Array.from({ length: 1000 }, (_, id) => still(manOf({ id, side: id % 2 })));
    const toDraw = { cast, ghosts: [], faded: [], props: [], viewer: null };
    troops.arrange(
      { ...toDraw, sizeOf: () => 1, footingAt: () => 0 },
      new Lens(slant, [0, 0]),
      true,
    );
    const counts: number[] = [];
    troops.traverseVisible((it) => it instanceof InstancedMesh && counts.push(it.count));
    expect(counts).toEqual([500, 500, 500, 500]);
  });
});

describe('animations', () => {
  function acted(
    paced: (milliseconds: number) => number,
    after: Partial<Man>,
    firing: number[] = [],
  ) {
    const animations = new Animations(paced);
    animations.watch([manOf()], { picked: [], firing: [] }, 0);
    animations.watch([manOf(after)], { picked: [], firing }, 0);
    return (now: number) => animations.at(now);
  }

  test('a walker hops, and lands', () => {
    const at = acted((it) => it, { at: [1000, 0] });
    expect(at(100).cast[0]?.lift).toBeGreaterThan(0.2);
    expect(at(1000)).toMatchObject({ cast: [{ lift: 0, tip: 0 }], busy: false });
  });

  test('a man who is hit topples, and is then lifted off', () => {
    const at = acted((it) => it, { pose: 'removed' });
    expect([0, 800].map((now) => at(now).cast[0]?.tip)).toEqual([0, expect.closeTo(1)]);
    expect(at(2000)).toEqual({ cast: [], busy: false });
  });

  test('a man who fires is kicked back, and stays on his feet', () => {
    const at = acted((it) => it, {}, [0]);
    expect(at(100).cast[0]?.tip).toBeGreaterThan(0.1);
    expect(at(1000)).toMatchObject({ cast: [{ tip: 0 }], busy: false });
  });

  test('with reduced motion nothing is acted out', () => {
    expect(acted(() => 0, { at: [1000, 0] })(0)).toMatchObject({
      cast: [{ lift: 0 }],
      busy: false,
    });
    expect(acted(() => 0, { pose: 'down' })(0)).toMatchObject({ cast: [{ tip: 1 }], busy: false });
    expect(acted(() => 0, { pose: 'removed' })(0)).toEqual({ cast: [], busy: false });
  });
});

describe('terrain', () => {
  const kinds = [...Object.keys(TERRAIN), 'volcano'] as TerrainKind[];
  const shapes: Terrain['shape'][] = [
    { type: 'disc', at: [300_000, 300_000], radius: 100_000 },
    {
      type: 'strip',
      line: row([250_000, 250_000], [350_000, 250_000], [350_000, 350_000]),
      width: 100_000,
    },
    {
      type: 'polygon',
      corners: row([200_000, 200_000], [200_000, 400_000], [260_000, 260_000], [400_000, 200_000]),
    },
  ];

  test('where heights count, every kind is just its shape, raised to its height', () => {
    for (const piece of kinds.flatMap((kind) =>
      shapes.map((shape) => ({ kind, shape, height: 33_000 })),
    )) {
      const [built] = new Landscape({ size, has_heights: true, statures: STATURES }, [
        piece,
      ]).pieces.values();
      const box = new Box3();
      for (const [, part] of built?.parts.body.cast() ?? []) {
        part.computeBoundingBox();
        box.union(part.boundingBox ?? box);
      }
      const expected = [200, 0, -400, 400, 33, -200].map((it) => expect.closeTo(it, 0));
      expect([...box.min, ...box.max], piece.kind).toEqual(expected);
    }
  });

  test('elsewhere every kind is built in any shape, whole or ruined', () => {
    const pieces = kinds.flatMap((kind) =>
      shapes.map((shape) => ({ kind, shape, height: 50_000 })),
    );
    const land = new Landscape(
      { size, has_heights: false, statures: null },
      pieces,
      structuredClone(pieces.slice(-12)),
    );
    for (const { piece, parts } of land.pieces.values()) {
      const solids = [...parts.body.cast(), ...parts.roof.cast()].map(([, part]) => part);
      if (!parts.trimmings.isEmpty) solids.push(parts.trimmings.cast());
      const isPainted = piece.kind === 'road' || piece.kind === 'water';
      expect(solids.length + parts.trees.length > 0, piece.kind).toBe(!isPainted);
      expect(solids.every((it) => it.getAttribute('position').array.every(Number.isFinite))).toBe(
        true,
      );
    }
  });

  test('a man stands on a hill or a castle wall, and in a wood or a house', () => {
    const footing = (kind: TerrainKind) => {
      const terrain = shapes.slice(0, 1).map((shape) => ({ kind, shape, height: 50_000 }));
      return new Landscape({ size, has_heights: false, statures: null }, terrain).footingAt([
        300_000, 300_000,
      ]);
    };
    expect((['hill', 'castle-wall', 'forest', 'building'] as const).map(footing)).toEqual([
      50_000, 50_000, 0, 0,
    ]);
  });
});

test('marks fall on the toys: both are drawn at the same pixel', () => {
  const eye = viewFrom({ at: [0, -300_000], height: 35_000, turn: -10, tilt: 95, focal: 900 });
  for (const view of [slant, eye]) {
    const [lens, camera] = [new Lens(view, [380, 320]), new PerspectiveCamera()];
    aim(camera, lens, [800, 600]);
    const { x, y } = placeOf([120_000, 70_000], 40_000).project(camera);
    const pixel = [400 * (1 + x), 300 * (1 - y)].map((it) => expect.closeTo(it, 3));
    expect(lens.toScreen([120_000, 70_000], 40_000)).toEqual(pixel);
  }
});
