// The two great pieces of a medieval army: its monster and its engine.

import { row, SIDES, type XY, type XYZ } from '../mould';
import { banner, wheel } from './arms';
import { folkOf } from './medieval';
import { BIG, BLACK, BONE, FLAME, GOLD, HUGE, IRON, type Model, OAK, WHITE, WOOD } from './paints';

const WING: XY[] = row(
  [0.25, 0],
  [0.55, 0.85],
  [0.1, 1.75],
  [-0.1, 1.25],
  [-0.6, 1.35],
  [-0.55, 0.85],
  [-1, 0.7],
  [-0.5, 0],
);
const FINGERS: XY[] = row([0.1, 1.75], [-0.6, 1.35], [-1, 0.7], [0.25, 0]);
const SPINES: XYZ[] = row(
  [0.42, 2.14, 0],
  [0.26, 1.8, 0],
  [0.06, 1.52, 0],
  [-0.28, 1.34, 0],
  [-0.6, 1.04, 0],
  [-0.92, 0.66, 0.06],
);

const dragon: Model['build'] = (m, livery) => {
  const scales = { human: '#3fa648', fell: '#54406b', undead: BONE }[folkOf(livery)];
  m.paint(scales)
    .limb(row([-0.3, 0.8, 0], [0.15, 1.1, 0]), 0.48, 0.44)
    .ball([-0.3, 0.8, 0], 0.48);
  m.limb(row([0.2, 1.2, 0], [0.48, 1.66, 0], [0.56, 2.1, 0]), 0.36, 0.2);
  m.limb(row([-0.5, 0.7, 0], [-0.98, 0.4, 0.08], [-1.05, 0.3, 0.55], [-0.7, 0.34, 0.9]), 0.3, 0.06);
  m.paint(livery.coat).rod([-0.72, 0.34, 0.88], [-0.4, 0.42, 1.04], 0.16, 0);
  for (const [x, y, z] of SPINES) m.rod([x, y - 0.1, z], [x - 0.2, y + 0.22, z], 0.12, 0);
  m.paint('#f6dd86').ball([0.24, 1, 0], 0.4, [1, 1.25, 0.85]);

  m.paint(scales)
    .ball([0.66, 2.2, 0], 0.28)
    .limb(row([0.75, 2.2, 0], [1.15, 2.18, 0]), 0.2, 0.14);
  m.limb(row([0.7, 2.04, 0], [1.06, 1.86, 0]), 0.13, 0.08);
  m.paint(FLAME)
    .rod([1.42, 1.92, 0], [0.95, 2.02, 0], 0.15, 0.04)
    .rod([1.42, 1.92, 0], [1.8, 1.9, 0], 0.15, 0);
  m.paint('#ffe34d').ball([1.36, 1.94, 0], 0.16, [1.2, 0.8, 1]);

  for (const side of SIDES) {
    m.paint(WHITE).ball([0.8, 2.36, 0.17 * side], 0.085);
    m.rod([1.12, 2.1, 0.08 * side], [1.12, 1.96, 0.08 * side], 0.035, 0);
    m.paint(BLACK).ball([0.86, 2.37, 0.2 * side], 0.042);
    m.paint(GOLD).rod([0.56, 2.38, 0.14 * side], [0.3, 2.76, 0.24 * side], 0.075, 0);
    m.paint(scales).limb(
      row([-0.3, 0.7, 0.36 * side], [0.02, 0.48, 0.52 * side], [-0.16, 0.18, 0.52 * side]),
      0.27,
      0.12,
    );
    m.ball([0, 0.16, 0.54 * side], 0.16, [1.7, 0.7, 1.1]);
    m.limb(
      row([0.3, 1.2, 0.34 * side], [0.58, 0.98, 0.42 * side], [0.8, 1.14, 0.36 * side]),
      0.13,
      0.08,
    );
    m.within({ at: [-0.08, 1.3, 0.26 * side], roll: 46 * side }, () => {
      m.paint(livery.coat).plate(WING, 0.04);
      for (const [x, y] of FINGERS) m.paint(scales).rod([0.55, 0.85, 0], [x, y, 0], 0.06, 0.035);
    });
  }
};

const catapult: Model['build'] = (m, { coat }) => {
  for (const side of SIDES) {
    const z = 0.55 * side;
    for (const x of [-0.8, 0.8]) wheel(m, x, 0.78 * side, 0.36, OAK);
    m.paint(WOOD).box([0, 0.48, z], [2.5, 0.2, 0.18]).box([0.35, 1.1, z], [0.18, 1.2, 0.18]);
    m.box([0.76, 1, z], [0.14, 1.25, 0.14], { pitch: 38 });
  }
  for (const x of [-1.1, 1.1]) m.box([x, 0.48, 0], [0.18, 0.18, 1.1]);
  m.paint(coat).rod([0.35, 1.62, -0.7], [0.35, 1.62, 0.7], 0.16);
  m.paint('#e8d9ae').rod([0.1, 0.52, -0.5], [0.1, 0.52, 0.5], 0.17);
  m.paint(IRON).rod([-0.8, 0.6, -0.7], [-0.8, 0.6, 0.7], 0.06);
  m.within({ at: [0.1, 0.55, 0], pitch: -32 }, () => {
    m.paint(WOOD).box([-0.7, 0, 0], [1.6, 0.14, 0.16]);
    m.paint(OAK).spun(row([0, -0.1], [0.24, -0.04], [0.34, 0.16], [0, 0.1]), {
      at: [-1.55, 0.04, 0],
    });
    m.paint('#9a9ca2').ball([-1.55, 0.3, 0], 0.26);
  });
  m.aloft(() => m.paint(OAK).rod([0.35, 1.6, -0.55], [0.35, 2.5, -0.55], 0.03));
  banner(m, [0.35, 2.48, -0.55], [0.7, 0.36], [coat, WHITE]);
};

export const SIEGE: Record<string, Model> = {
  monster: { base: BIG, prow: true, build: dragon },
  engine: { base: HUGE, prow: true, build: catapult },
};
