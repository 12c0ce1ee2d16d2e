// The things that are fought over, to the same scale as the men.

import { type Mould, row, type XY } from '../mould';
import { banner, STAR } from './arms';
import { BLACK, FLAME, FOOT, GOLD, type Livery, type Model, OAK, WHITE, WOOD } from './paints';

const HOUSE: XY[] = row(
  [-0.4, -0.5],
  [0.4, -0.5],
  [0.4, 0],
  [0.6, 0],
  [0, 0.6],
  [-0.6, 0],
  [-0.4, 0],
);
/** A camp is 4 in across, since it counts to touch it. */
const CAMP = 2.26;

const mat = (m: Mould, radius: number, thick: number) =>
  m.rod([0, 0, 0], [0, thick, 0], radius, radius, 32);

function campGround(m: Mould, { deep }: Livery) {
  mat(m.paint(deep), CAMP, 0.015);
  mat(m.paint('#cdb583'), CAMP - 0.1, 0.03);
}

function pole(m: Mould, tall: number) {
  m.paint(GOLD)
    .spun(row([0.5, 0], [0.46, 0.1], [0.1, 0.2], [0, 0.2]))
    .ball([0, tall, 0], 0.1);
  m.paint(WHITE).rod([0, 0, 0], [0, tall, 0], 0.045);
}

const BUILDS: Record<string, Model['build']> = {
  cone(m) {
    m.paint(FLAME)
      .box([0, 0.06, 0], [1.05, 0.12, 1.05])
      .spun(row([0.42, 0.1], [0.09, 1.6], [0, 1.6]));
    m.paint(WHITE).spun(row([0.31, 0.66], [0.222, 1.06]));
  },
  flag(m, { coat, shine }) {
    pole(m, 3);
    banner(m, [0, 2.88, 0], [1.4, 0.95], [coat, shine]);
  },
  objective(m) {
    pole(m, 2);
    for (const turn of [0, 90])
      m.paint(GOLD).plate(STAR, 0.1, { at: [0, 2.4, 0], turn, size: [0.55, 0.55, 1] });
  },
  home(m, { deep, shine, coat }) {
    mat(m.paint(deep), 0.95, 0.015);
    mat(m.paint(shine), 0.83, 0.03);
    m.paint(coat).plate(HOUSE, 0.09, { roll: -90 });
  },
  treasure(m) {
    m.paint(OAK).box([0, 0.3, 0], [0.8, 0.6, 1.2]);
    m.within({ at: [-0.4, 0.6, 0], pitch: 65 }, () => m.box([0.4, 0.08, 0], [0.8, 0.16, 1.2]));
    for (const z of [-0.4, 0, 0.4]) {
      m.paint(GOLD)
        .box([0, 0.3, z], [0.84, 0.62, z ? 0.1 : 0.2])
        .ball([0, 0.6, z * 0.8], 0.3);
    }
    m.paint('#e8234b').ball([0.14, 0.86, 0.18], 0.1);
    m.paint('#35c7f0').ball([0.12, 0.82, -0.3], 0.09);
  },
  camp(m, livery) {
    campGround(m, livery);
    for (let panel = 0; panel < 12; panel++) {
      m.paint(panel % 2 ? WHITE : livery.coat).within({ turn: panel * 30 }, () => {
        m.plate(row([-0.33, 0], [0.33, 0], [0.3, 1.3], [-0.3, 1.3]), 0.04, {
          at: [0, 0, 1.2],
          roll: -4,
        });
        m.plate(row([-0.36, 0], [0, -0.16], [0.36, 0], [0, 1.72]), 0.04, {
          at: [0, 1.25, 1.32],
          roll: -50,
        });
      });
    }
    m.paint(BLACK).plate(row([-0.34, 0], [0.34, 0], [0, 1.1]), 0.04, {
      at: [0, 0, 1.24],
      roll: -4,
    });
    m.paint(OAK).rod([0, 2, 0], [0, 3.1, 0], 0.035).rod([1.2, 0, 1.2], [1.2, 0.5, 1.2], 0.22);
    m.paint(WOOD).box([-1.3, 0.22, 1.1], [0.5, 0.44, 0.5], { turn: 20 });
    banner(m, [0, 3.08, 0], [0.8, 0.4], [livery.coat, GOLD]);
  },
  'plundered-camp'(m, livery) {
    campGround(m, livery);
    m.paint(livery.coat).spun(row([1.3, 0], [0.5, 0.2], [0, 0.6]), { size: [1, 1, 0.75] });
    m.paint(WHITE).spun(row([0.9, 0], [0, 0.35]), { at: [0.6, 0, 0.5] });
    m.paint(OAK).rod([0, 0.3, 0], [-1, 1.4, 0.2], 0.04);
  },
};

const crate: Model['build'] = (m) => m.paint(WOOD).box([0, 0.4, 0], [0.8, 0.8, 0.8]);

export const propOf = (kind: string): Model => ({
  base: FOOT,
  build: (Object.hasOwn(BUILDS, kind) && BUILDS[kind]) || crate,
});

/** A mark on the ground, which men stand on or beside, and which keeps its true size. */
export const isGround = (kind: string) => kind === 'home' || kind.endsWith('camp');
