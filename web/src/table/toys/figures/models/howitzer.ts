import { row, SIDES, type XY } from '../../mould';
import { wheel } from '../arms';
import { BLACK, GOLD, HUGE, IRON, type Model, SCARLET } from '../paints';

const CHEEK: XY[] = row(
  [0.75, 0.5],
  [0.6, 1.25],
  [0.1, 1.25],
  [-0.4, 0.72],
  [-1.4, 0.3],
  [-1.4, 0.08],
  [-1.1, 0.1],
);
const BARREL: XY[] = row(
  [0, -0.58],
  [0.26, -0.52],
  [0.38, -0.3],
  [0.37, 0.3],
  [0.39, 0.85],
  [0.47, 1],
  [0.47, 1.1],
  [0.31, 1.11],
  [0.3, 0.9],
);

export default {
  base: HUGE,
  build(m, { coat }) {
    for (const side of SIDES) {
      wheel(m, 0.25, 0.84 * side, 0.58, coat);
      m.paint(coat).plate(CHEEK, 0.16, { at: [0, 0, 0.46 * side] });
      m.paint(GOLD).ball([0.3, 1.16, 0.56 * side], 0.12);
    }
    m.paint(coat).box([-1.15, 0.24, 0], [0.44, 0.2, 0.9]).box([-0.55, 0.45, 0], [0.2, 0.2, 0.9]);
    m.paint(IRON).rod([0.25, 0.62, -0.85], [0.25, 0.62, 0.85], 0.08);
    m.within({ at: [0.3, 1.16, 0], pitch: -36 }, () => {
      m.paint('#59626e').spun(BARREL);
      m.paint(BLACK).rod([0, 0.8, 0], [0, 0.98, 0], 0.31, 0.31, 16);
      for (const [y, radius] of row([-0.25, 0.38], [0.35, 0.38], [1.05, 0.46]))
        m.paint(GOLD).hoop(radius, 0.05, { at: [0, y, 0], roll: 90 });
      m.ball([0, -0.62, 0], 0.11);
    });
    for (const [x, z] of row([-0.62, 1.05], [-0.95, 0.85], [-0.8, -0.95])) {
      m.paint(GOLD).rod([x, 0.08, z], [x, 0.42, z], 0.15);
      m.paint(SCARLET).spun(row([0.15, 0.42], [0.11, 0.58], [0, 0.72]), { at: [x, 0, z] });
    }
  },
} satisfies Model;
