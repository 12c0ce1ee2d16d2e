// Painted tin soldiers: horse, foot and guns.

import { type Mould, row, SIDES, type XY, type XYZ } from '../mould';
import { banner, musket, sword, wheel } from './arms';
import { body, type Dress, face, LYING_HANDS, type Posture, POSTURES } from './body';
import { horse, mounted, type Steed } from './horse';
import * as paints from './paints';
import type { Build, Livery, Model } from './paints';

const { BIG, BLACK, FOOT, GOLD, HORSE, HUGE, IRON, OAK, SCARLET, SKIN, WHITE, WOOD } = paints;
const { attention, brace, kneel, lie, march, ride } = POSTURES;
const [BAY, GREY] = ['#a85f2a', '#eeeae0'];

const BICORNE: XY[] = row(
  [-0.38, 0.03],
  [0, 0.09],
  [0.38, 0.03],
  [0.2, 0.2],
  [0.1, 0.34],
  [-0.1, 0.34],
  [-0.2, 0.2],
);

const HATS = {
  /** A bearskin for one side, and a flat-topped shako with a plume for the next. */
  line(m: Mould, { fashion }: Livery) {
    m.paint(BLACK);
    if (fashion === 0) {
      m.spun(row([0.16, 0.05], [0.205, 0.12], [0.22, 0.34], [0.16, 0.5], [0, 0.55]), { pitch: 6 });
      m.paint(WHITE).ball([0, 0.3, -0.21], 0.045, [1, 3, 1]);
    } else {
      m.spun(row([0.165, 0.06], [0.21, 0.36], [0, 0.361])).ball(
        [0.13, 0.08, 0],
        0.13,
        [1, 0.15, 1.1],
      );
      m.paint(WHITE).spun(row([0.208, 0.31], [0.218, 0.37], [0, 0.372]));
      m.paint(SCARLET).ball([0.15, 0.48, 0], 0.06, [1, 2.2, 1]);
      m.paint(GOLD).ball([0.175, 0.2, 0], 0.06, [0.4, 1.2, 1]);
    }
    if (m.fine) m.paint(GOLD).hoop(0.165, 0.013, { at: [0.03, 0, 0], turn: 90, roll: -18 });
  },
  cocked(m: Mould, { fashion }: Livery) {
    const turn = fashion === 0 ? 25 : 90;
    m.paint(BLACK).plate(BICORNE, 0.2, { turn }).ball([0, 0.08, 0], 0.17, [1, 0.7, 1]);
    m.paint(GOLD).plate(BICORNE, 0.06, { turn, size: [1.08, 1.1, 1] });
    m.paint(WHITE).ball([0, 0.44, 0], 0.075, [1.4, 1.6, 1]);
  },
  crested(m: Mould, { fashion }: Livery) {
    m.paint(fashion === 0 ? GOLD : paints.SILVER).ball([-0.01, 0.08, 0], 0.185, [1.05, 0.95, 1]);
    if (fashion === 0) m.paint(BLACK).hoop(0.22, 0.065, { at: [-0.02, 0.1, 0], pitch: 35 }, 170);
    else m.paint(WHITE).ball([0, 0.42, 0], 0.075, [1, 2.6, 1]);
  },
  forage(m: Mould, { coat }: Livery) {
    m.paint(GOLD).spun(row([0.168, 0.07], [0.168, 0.13]));
    m.paint(coat).spun(row([0.168, 0.13], [0.2, 0.2], [0, 0.23]));
  },
};

type Hat = keyof typeof HATS;

/** How a regiment's dress differs from the usual. */
type Uniform = (m: Mould, livery: Livery) => Partial<Dress>;

function soldier(
  m: Mould,
  livery: Livery,
  posture: Posture,
  hands: [XYZ, XYZ],
  hat: Hat,
  uniform?: Uniform,
) {
  const officer = hat === 'cocked';
  body(m, posture, hands, {
    coat: livery.coat,
    trousers: livery.fashion === 0 && !officer ? '#2b3150' : WHITE,
    boots: BLACK,
    belt: officer ? GOLD : WHITE,
    skin: SKIN,
    trunk() {
      for (const side of SIDES) {
        m.paint(officer ? GOLD : WHITE).ball([0, 0.6, 0.25 * side], 0.095, [1, 0.5, 1.1]);
        if (officer && side > 0) continue;
        m.within({ at: [0, 0.36, 0], roll: 90 + 42 * side }, () =>
          m.hoop(0.25, 0.022, { size: [0.75, 1.12, 1.7] }),
        );
      }
      if (m.fine) m.paint(GOLD).ball([0.205, 0.36, 0], 0.035).ball([0.185, 0.14, 0], 0.04);
      if (hat !== 'line') return;
      m.paint(OAK).box([-0.25, 0.36, 0], [0.14, 0.28, 0.32]);
      m.paint('#b8bcc4').rod([-0.25, 0.55, -0.2], [-0.25, 0.55, 0.2], 0.065);
    },
    head() {
      face(m, true);
      HATS[hat](m, livery);
    },
    ...uniform?.(m, livery),
  });
}

export const onFoot = (
  posture: Posture,
  hands: [XYZ, XYZ],
  hat: Hat,
  carries: Build,
  uniform?: Uniform,
): Model => ({
  base: FOOT,
  build(m, livery) {
    soldier(m, livery, posture, hands, hat, uniform);
    carries(m, livery);
  },
  prone(m, livery) {
    soldier(m, livery, lie, LYING_HANDS, hat, uniform);
    musket(m, [0.3, 0.24, 0.22], [1, 0.26, 0.12]);
  },
});

export const onHorse = (
  steed: Steed,
  hand: XYZ,
  hat: Hat,
  carries: (m: Mould, hand: XYZ, livery: Livery) => void,
  uniform?: Uniform,
): Model => ({
  base: HORSE,
  build(m, livery) {
    horse(m, { ...steed, cloth: livery.deep });
    mounted(m, () => {
      soldier(m, livery, ride, [[0.38, 1.02, -0.1], hand], hat, uniform);
      carries(m, hand, livery);
    });
  },
  dismounted(m, livery) {
    soldier(m, livery, kneel, row([0.5, 1.04, 0.1], [0.16, 1.02, 0.18]), hat, uniform);
    m.within({ at: [0.05, 1.08, 0.18], size: 0.75 }, () => musket(m, [0, 0, 0], [1, 0.03, -0.1]));
  },
});

/** Two small horses in harness, ahead of whatever they pull. */
function team(m: Mould, x: number, size: number) {
  for (const side of SIDES) {
    m.within({ at: [x, 0.03, 0.42 * size * side], size }, () =>
      horse(m, { hide: BAY, mane: BLACK }),
    );
  }
  m.paint(WOOD).rod([-0.4, 0.55, 0], [x + 0.3, 0.6, 0], 0.035);
}

export const TIN: Record<string, Model> = {
  infantryman: onFoot(march, row([-0.2, 0.9, -0.33], [0.2, 1, 0.3]), 'line', (m) =>
    musket(m, [0.2, 1, 0.3], [0.06, 2, 0.34]),
  ),
  'foot-officer': onFoot(march, row([-0.02, 1, -0.3], [0.46, 1.56, 0.34]), 'cocked', (m) =>
    sword(m, [0.46, 1.56, 0.34], [0.9, 2.3, 0.36]),
  ),
  drummer: onFoot(march, row([0.28, 1.16, -0.26], [0.24, 1.3, 0.28]), 'line', (m, { deep }) => {
    m.within({ at: [0.42, 0.62, 0], pitch: -12 }, () => {
      m.paint(deep).rod([0, 0, 0], [0, 0.38, 0], 0.26, 0.26, 14);
      m.paint(WHITE).rod([0, -0.01, 0], [0, 0.4, 0], 0.24, 0.24, 14);
      for (const y of [0.02, 0.38]) m.paint(GOLD).hoop(0.265, 0.035, { at: [0, y, 0], roll: 90 });
    });
    m.paint(WOOD).rod([0.28, 1.16, -0.26], [0.54, 1.04, -0.04], 0.022);
    m.rod([0.24, 1.3, 0.28], [0.56, 1.42, 0.1], 0.022);
  }),
  'standard-bearer': onFoot(
    attention,
    row([0.3, 1.3, 0.12], [0.3, 1, 0.16]),
    'line',
    (m, { coat }) => {
      m.aloft(() => {
        m.paint(WOOD).rod([0.32, 0.7, 0.16], [0.26, 3.2, 0.16], 0.03);
        m.paint(GOLD).rod([0.26, 3.15, 0.16], [0.26, 3.42, 0.16], 0.07, 0);
      });
      banner(m, [0.26, 3.12, 0.16], [1.1, 0.8], [coat, GOLD]);
    },
  ),
  'gun-crew': onFoot(brace, row([0.36, 1.32, 0.08], [0.06, 1, 0.3]), 'forage', (m) =>
    m.aimed([0.06, 1, 0.3], [0.36, 1.32, 0.08], () => {
      m.paint(WOOD).rod([-0.6, 0, 0], [1, 0, 0], 0.03);
      m.paint(WHITE).limb(row([0.95, 0, 0], [1.18, 0, 0]), 0.09);
    }),
  ),
  trooper: onHorse({ hide: BAY, mane: BLACK }, [0.3, 1.56, 0.42], 'crested', (m, hand) =>
    sword(m, hand, [0.7, 2.4, 0.46]),
  ),
  'mounted-officer': onHorse(
    { hide: '#39333a', mane: BLACK },
    [0.58, 1.5, 0.3],
    'cocked',
    (m, hand) => sword(m, hand, [1.5, 1.9, 0.3]),
  ),
  staff: onHorse({ hide: GREY, mane: '#b9b4aa' }, [0.36, 1.62, 0.1], 'cocked', (m) =>
    m.paint(GOLD).rod([0.16, 1.69, 0.06], [0.72, 1.74, 0.06], 0.035, 0.065),
  ),
  gun: {
    base: HUGE,
    build(m, { coat }) {
      for (const side of SIDES) {
        wheel(m, 0.25, 0.72 * side, 0.68, coat);
        const cheek: XY[] = row(
          [0.65, 0.7],
          [0.6, 1.05],
          [-0.1, 1],
          [-1.5, 0.26],
          [-1.5, 0.08],
          [-1.2, 0.1],
        );
        m.paint(coat).plate(cheek, 0.12, { at: [0, 0, 0.22 * side] });
      }
      m.box([-1.3, 0.22, 0], [0.3, 0.16, 0.44]);
      m.paint(IRON).rod([0.25, 0.76, -0.75], [0.25, 0.76, 0.75], 0.07);
      m.within({ at: [0.25, 1.1, 0], pitch: -82 }, () => {
        m.paint(GOLD).ball([0, -0.78, 0], 0.09);
        m.spun(
          row(
            [0, -0.72],
            [0.2, -0.64],
            [0.25, -0.5],
            [0.21, -0.45],
            [0.19, 0.2],
            [0.22, 0.25],
            [0.175, 0.3],
            [0.14, 1.1],
            [0.2, 1.24],
            [0.19, 1.3],
            [0, 1.301],
          ),
        );
        m.paint(BLACK).rod([0, 1.2, 0], [0, 1.31, 0], 0.12);
      });
      const shot: XYZ[] = row(
        [-0.8, 0.21, 0.9],
        [-0.55, 0.21, 0.96],
        [-0.72, 0.21, 1.14],
        [-0.69, 0.42, 1],
      );
      for (const at of shot) m.paint(BLACK).ball(at, 0.13);
    },
  },
  limber: {
    base: BIG,
    build(m, { coat }) {
      team(m, 0.48, 0.62);
      for (const side of SIDES) wheel(m, -0.6, 0.55 * side, 0.42, coat);
      m.paint(coat).box([-0.6, 0.72, 0], [0.55, 0.4, 0.85]);
      m.paint(IRON).box([-0.6, 0.94, 0], [0.6, 0.06, 0.9]);
    },
  },
  wagon: {
    base: BIG,
    build(m, { coat }) {
      team(m, 0.62, 0.55);
      for (const side of SIDES) for (const x of [-0.8, -0.16]) wheel(m, x, 0.48 * side, 0.29, WOOD);
      m.paint(coat).box([-0.47, 0.62, 0], [1.15, 0.34, 0.8]);
      m.paint(WHITE).within({ at: [0, 0.92, 0], size: [1, 1.25, 1] }, () => {
        m.rod([-1.02, 0, 0], [0.04, 0, 0], 0.39, 0.39, 14);
        for (const x of [-1, -0.49, 0.02])
          m.paint(coat).hoop(0.39, 0.03, { at: [x, 0, 0], turn: 90 });
      });
    },
  },
};
