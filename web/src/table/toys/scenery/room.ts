// The playroom: a felt board in a wooden frame, on the floor, with a few other toys lying about.

import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Point, Shape, Size } from '../../../api/types';
import { cornersOf, legs } from '../../geometry';
import { closed, outlines, shrunk } from '../../shapes';
import { BLACK, WHITE } from '../figures/paints';
import { Mould, row, type XY } from '../mould';
import { FaceBuilder } from './faces';
import { xyz } from './parts';

/** The floor is this far below the felt. */
const FLOOR = -22_000;
const FRAME = 20_000;

export function room(size: Size) {
  const felt: Shape = { type: 'polygon', corners: cornersOf(size) };
  const ring = (out: number) => outlines(shrunk(felt, -out))[0] ?? [];
  const [board, floor, walls] = [new FaceBuilder(), new FaceBuilder(), new FaceBuilder()];
  board.top(felt, 0, ['felt', '#8abb5a']);

  // Each length of the frame is mitred between the felt's edge and its own.
  const [inner, outer] = [legs(closed(ring(0))), legs(closed(ring(FRAME)))];
  const frame = new FaceBuilder();
  inner.forEach((edge, index) => {
    const corners = [...(outer[index] ?? edge), ...edge.toReversed()];
    frame.prism(
      { type: 'polygon', corners },
      [FLOOR, 3000],
      ['plastic', '#8f5526'],
      ['plastic', '#b87638'],
    );
  });

  const far = ring(1.2 * Math.max(size.width, size.depth));
  const [near, distant] = [legs(closed(ring(FRAME / 2))), legs(closed(far))];
  near.forEach((edge, index) => {
    const corners = [...(distant[index] ?? edge), ...edge.toReversed()];
    floor.top({ type: 'polygon', corners }, FLOOR, ['floor', '#e3b47c'], 0);
  });
  walls.walls(far.toReversed(), [FLOOR, 90_000], ['plain', WHITE]);
  walls.walls(
    far.toReversed(),
    [90_000, 4 * Math.max(size.width, size.depth)],
    ['wallpaper', '#fff'],
  );
  return { board, around: [frame, floor, walls], litter: litter(size) };
}

const PIPS: XY[][] = [
  row([-1, -1], [1, 1], [0, 0], [-1, 1], [1, -1]),
  [[0, 0]],
  row([-1, -1], [0, 0], [1, 1]),
  row([-1, -1], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 1]),
  row([-1, -1], [1, 1], [-1, 1], [1, -1]),
];

function litter({ width, depth }: Size): Mould {
  const m = new Mould(true);
  const lying = (at: Point, turn: number, model: () => void) =>
    m.within({ at: xyz(at, FLOOR), turn }, model);
  const die = (colour: string, spots: string) => () =>
    m.within({ at: [0, 13, 0] }, () => {
      m.paint(colour).add(new RoundedBoxGeometry(26, 26, 26, 2, 4));
      PIPS.forEach((pips, side) =>
        m.within(side ? { turn: 90 * side } : { pitch: 90 }, () => {
          for (const [y, z] of pips)
            m.paint(spots).ball([12.6, 6.3 * y, 6.3 * z], 2.5, [0.3, 1, 1]);
        }),
      );
    });
  const crayon = (colour: string) => () => {
    m.paint(colour).rod([-55, 7, 0], [45, 7, 0], 7).rod([45, 7, 0], [64, 7, 0], 6, 1.5);
    m.paint(WHITE).rod([-34, 7, 0], [24, 7, 0], 7.3);
  };

  lying([-75_000, 0.62 * depth], 20, die('#e23a2e', WHITE));
  lying([-115_000, 0.62 * depth + 45_000], 65, die(WHITE, BLACK));
  lying([width + 80_000, 0.75 * depth], 70, crayon('#2f7fe0'));
  lying([width + 115_000, 0.75 * depth - 30_000], 100, crayon('#f2b526'));
  lying([0.2 * width, -70_000], 8, crayon('#e23a2e'));
  lying([0.8 * width, depth + 210_000], 30, () =>
    m.within({ at: [0, 90, 0], roll: 35 }, () => {
      ['#e23a2e', WHITE, '#2f7fe0', WHITE, '#f2b526'].forEach((colour, band) => {
        const angles = [0, 1, 2, 3, 4].map((step) => ((band + step / 4) * Math.PI) / 5);
        m.paint(colour).spun(angles.map((angle) => [90 * Math.sin(angle), -90 * Math.cos(angle)]));
      });
    }),
  );
  return m;
}
