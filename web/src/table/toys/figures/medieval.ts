// Painted knights and their men, and the fell and undead folk who are armed like them.

import { type Mould, type Paint, row, SIDES, type XY, type XYZ } from '../mould';
import { banner, bow, sword, wielded } from './arms';
import { body, face, LYING_HANDS, type Posture, POSTURES } from './body';
import { caparison, horse, mounted } from './horse';
import * as paints from './paints';
import type { Build, Livery, Model } from './paints';

const { BLACK, BONE, FOOT, GOLD, HORSE, LEATHER, OAK, SCARLET, SILVER, SKIN, SPARK, WHITE } =
  paints;
const { attention, brace, lie, ride } = POSTURES;
const GOBLIN = '#78b030';

export const folkOf = ({ traits }: Livery) =>
  (['undead', 'fell'] as const).find((folk) => traits.includes(folk)) ?? 'human';

export const SKINS = { human: SKIN, fell: GOBLIN, undead: BONE };

export const HEADS = {
  human: (m: Mould) => face(m, true),
  fell(m: Mould) {
    m.ball([0, 0, 0], 0.19).ball([0.08, -0.09, 0], 0.13, [1, 0.7, 1.15]);
    for (const side of SIDES) {
      m.paint(GOBLIN).rod([0, 0, 0.15 * side], [-0.08, 0.06, 0.4 * side], 0.07, 0);
      m.paint(SCARLET).ball([0.16, 0.04, 0.075 * side], 0.036);
      m.paint(BONE).rod([0.19, -0.1, 0.07 * side], [0.23, 0.01, 0.09 * side], 0.026, 0);
      m.limb(
        row([0, 0.13, 0.1 * side], [0, 0.26, 0.23 * side], [0.06, 0.44, 0.2 * side]),
        0.06,
        0.01,
      );
    }
  },
  undead(m: Mould) {
    m.ball([0, 0.04, 0], 0.19).box([0.06, -0.14, 0], [0.17, 0.13, 0.18]);
    for (const side of SIDES) m.paint(BLACK).ball([0.145, 0.03, 0.075 * side], 0.056);
    m.box([0.13, -0.14, 0], [0.04, 0.02, 0.15]);
  },
};

const HATS = {
  hood(m: Mould, { deep, fashion }: Livery) {
    m.paint(deep).spun(row([0, 0.07], [fashion ? 0.3 : 0.2, 0.06], [0.15, 0.18], [0, 0.36]), {
      pitch: 14,
      size: [1.2, 1, 1],
    });
    m.paint(SCARLET).rod([0, 0.14, 0.14], [-0.26, 0.46, 0.2], 0.045, 0.01);
  },
  /** A pointed helmet for one side, and a wide-brimmed one for the next. */
  helmet(m: Mould, { fashion }: Livery) {
    m.paint(SILVER);
    if (fashion === 0)
      m.spun(row([0.185, 0.05], [0.165, 0.18], [0, 0.4])).box([0.18, 0.02, 0], [0.03, 0.15, 0.04]);
    else m.spun(row([0, 0.06], [0.31, 0.04], [0.18, 0.11], [0.14, 0.21], [0, 0.27]));
  },
  helm(m: Mould, { coat }: Livery) {
    m.paint(SILVER).spun(row([0.21, -0.18], [0.215, 0.12], [0.17, 0.23], [0, 0.25]));
    m.paint(BLACK).box([0.16, 0.04, 0], [0.12, 0.04, 0.24]);
    m.paint(GOLD).box([0.21, -0.02, 0], [0.03, 0.3, 0.04]);
    m.paint(coat).limb(row([0, 0.26, 0], [-0.08, 0.44, 0], [-0.28, 0.44, 0]), 0.05, 0.1);
  },
  winged(m: Mould) {
    m.paint(GOLD).ball([-0.01, 0.08, 0], 0.185, [1, 0.9, 1]);
    const wing: XY[] = row(
      [0.08, 0],
      [0, 0.26],
      [-0.26, 0.44],
      [-0.18, 0.26],
      [-0.28, 0.24],
      [-0.12, 0],
    );
    for (const side of SIDES)
      m.paint(WHITE).plate(wing, 0.03, { at: [0, 0.08, 0.17 * side], roll: 28 * side });
  },
  pointed(m: Mould, { deep }: Livery) {
    m.paint(deep).spun(row([0, 0.08], [0.38, 0.06], [0.18, 0.15], [0.1, 0.48], [0, 0.82]), {
      pitch: 12,
    });
    m.paint(GOLD).spun(row([0.195, 0.14], [0.17, 0.22]), { pitch: 12 });
  },
};

type Hat = keyof typeof HATS;

export function warrior(m: Mould, livery: Livery, posture: Posture, hands: [XYZ, XYZ], hat: Hat) {
  const folk = folkOf(livery);
  const armour = {
    hood: livery.coat,
    pointed: livery.coat,
    winged: GOLD,
    helm: SILVER,
    helmet: SILVER,
  }[hat];
  const skin = SKINS[folk];
  const limbs = folk === 'human' ? armour : skin;
  body(m, posture, hands, {
    coat: livery.coat,
    sleeves: limbs,
    trousers: folk === 'human' && hat === 'hood' ? OAK : limbs,
    boots: folk === 'undead' ? BONE : LEATHER,
    belt: LEATHER,
    skin,
    girth: { human: 1, fell: 1.15, undead: 0.55 }[folk],
    trunk() {
      if (folk !== 'undead') return;
      for (const y of [0.28, 0.39, 0.5])
        m.paint(BONE).hoop(0.17, 0.03, { at: [0, y, 0], roll: 90 });
      m.paint(livery.coat).spun(row([0.26, -0.2], [0.13, 0.16]));
    },
    head() {
      HEADS[folk](m);
      if (folk === 'human' || hat === 'pointed') HATS[hat](m, livery);
      const bearded = folk === 'human' && (hat === 'pointed' || livery.traits.includes('small'));
      if (!bearded) return;
      m.paint(hat === 'pointed' ? WHITE : '#c4561c').rod(
        [0.09, -0.07, 0],
        [0.26, -0.55, 0],
        0.14,
        0.01,
      );
    },
  });
}

const HEATER: XY[] = row(
  [-0.27, 0.3],
  [-0.27, -0.05],
  [-0.17, -0.28],
  [0, -0.42],
  [0.17, -0.28],
  [0.27, -0.05],
  [0.27, 0.3],
);

/** One side's shields are pointed and bear a cross, and the next side's are round. */
export function shield(m: Mould, { coat, fashion }: Livery, at: XYZ, turn: number) {
  m.within({ at, turn }, () => {
    if (fashion === 0) {
      m.paint(GOLD).plate(HEATER, 0.04, { size: [1.12, 1.1, 1] });
      m.paint(coat).plate(HEATER, 0.07);
      m.paint(WHITE).box([0, -0.04, 0], [0.1, 0.67, 0.085]).box([0, 0.07, 0], [0.53, 0.1, 0.085]);
    } else {
      m.paint(WHITE).rod([0, 0, -0.025], [0, 0, 0.025], 0.35, 0.35, 16);
      m.paint(coat).rod([0, 0, -0.04], [0, 0, 0.04], 0.28, 0.28, 16);
      m.paint(GOLD).ball([0, 0, 0], 0.1);
    }
  });
}

const swordsman =
  (hat: Hat): Build =>
  (m, livery) => {
    warrior(m, livery, brace, row([0.36, 1.1, -0.2], [0.02, 1.5, 0.46]), hat);
    shield(m, livery, [0.45, 1.08, -0.22], -65);
    sword(m, [0.02, 1.5, 0.46], [0.24, 2.3, 0.52]);
  };

function rider(
  hat: Hat,
  hide: Paint,
  hand: XYZ,
  carries: Model['build'],
  bards?: Model['build'],
): Model {
  return {
    base: HORSE,
    prow: true,
    build(m, livery) {
      const folk = folkOf(livery);
      horse(m, {
        hide: { human: hide, fell: '#413c48', undead: BONE }[folk],
        mane: folk === 'fell' ? SCARLET : hat === 'winged' ? GOLD : BLACK,
        cloth: folk === 'undead' ? undefined : livery.coat,
        bony: folk === 'undead',
      });
      bards?.(m, livery);
      mounted(m, () => {
        warrior(m, livery, ride, [[0.26, 1.12, -0.34], hand], hat);
        carries(m, livery);
      });
    },
    dismounted: swordsman(hat),
  };
}

/** `lying` is the weapon that he has before him when he is prone, with his hand at the origin. */
export const onFoot = (hat: Hat, lying: Build, build: Build): Model => ({
  base: FOOT,
  prow: true,
  build,
  prone(m, livery) {
    warrior(m, livery, lie, LYING_HANDS, hat);
    wielded(m, [0.52, 0.24, 0.22], [1, 0.26, 0.18], () => lying(m, livery));
  },
});

const flatBow: Build = (m) => m.within({ roll: 76 }, () => bow(m, [0.35, 0, 0], 0.4));

const staff: Build = (m) => {
  m.paint(OAK).rod([-1.2, 0, 0], [0.6, 0, 0], 0.035, 0.05);
  m.paint(SPARK).ball([0.7, 0, 0], 0.15);
};

export const MEDIEVAL: Record<string, Model> = {
  archer: onFoot('hood', flatBow, (m, livery) => {
    warrior(
      m,
      livery,
      { ...brace, lean: 0, twist: 65 },
      row([0.72, 1.44, 0.06], [0.02, 1.48, 0.2]),
      'hood',
    );
    bow(m, [0.72, 1.44, 0.1], 0.68);
    m.paint(LEATHER).rod([-0.06, 0.95, -0.24], [-0.34, 1.5, -0.16], 0.085);
    m.paint(WHITE).rod([-0.34, 1.5, -0.16], [-0.44, 1.7, -0.13], 0.04, 0.09);
  }),
  infantry: onFoot('helmet', (m) => sword(m, [0, 0, 0], [1, 0, 0]), swordsman('helmet')),
  wizard: onFoot('pointed', staff, (m, livery) => {
    warrior(m, livery, attention, row([0.5, 1.5, -0.36], [0.36, 1.2, 0.38]), 'pointed');
    m.paint(livery.coat).spun(row([0.44, 0.08], [0.32, 0.6], [0.21, 1.05]));
    m.paint(GOLD).spun(row([0.455, 0.08], [0.43, 0.2]));
    m.paint(OAK).rod([0.36, 0.08, 0.38], [0.36, 2.2, 0.38], 0.035, 0.05);
    m.paint(SPARK).ball([0.36, 2.32, 0.38], 0.15);
    m.paint(paints.FLAME).ball([0.56, 1.66, -0.38], 0.09, [1, 1.4, 1]);
  }),
  cavalry: rider('helmet', '#a85f2a', [0.24, 1.12, 0.38], (m, livery) => {
    shield(m, livery, [0.2, 1.1, -0.44], -15);
    m.aloft(() => {
      m.paint(paints.WOOD).rod([0.2, 0.4, 0.38], [0.32, 2.6, 0.38], 0.03);
      m.paint(SILVER).rod([0.32, 2.6, 0.38], [0.335, 2.88, 0.38], 0.065, 0);
    });
    banner(m, [0.31, 2.56, 0.38], [0.55, 0.26], [livery.coat, WHITE]);
  }),
  knight: rider(
    'helm',
    '#d8d4cc',
    [0.16, 1.12, 0.36],
    (m, livery) => {
      shield(m, livery, [0.26, 1.14, -0.44], -30);
      m.aimed([0.16, 1.12, 0.36], [1.2, 1.62, 0.3], () => {
        m.paint(SILVER)
          .rod([0.08, 0, 0], [0.3, 0, 0], 0.17, 0.06)
          .rod([-0.5, 0, 0], [0.1, 0, 0], 0.04);
        for (let band = 0; band < 6; band++) {
          const [from, radius] = [0.3 + 0.26 * band, 0.07 - 0.01 * band];
          m.paint(band % 2 ? WHITE : livery.coat).rod(
            [from, 0, 0],
            [from + 0.26, 0, 0],
            radius,
            radius - 0.01,
          );
        }
      });
    },
    (m, { coat }) => caparison(m, [coat, WHITE]),
  ),
  hero: rider('winged', WHITE, [0.22, 1.86, 0.4], (m, { coat }) => {
    sword(m, [0.22, 1.86, 0.4], [0.5, 2.9, 0.44], 1.1);
    const cloak: XY[] = row(
      [-0.22, 0],
      [-0.48, -0.9],
      [-0.16, -0.8],
      [0, -0.95],
      [0.16, -0.8],
      [0.48, -0.9],
      [0.22, 0],
    );
    m.within({ at: [-0.16, 1.5, 0], pitch: -52 }, () =>
      m.paint(coat).plate(cloak, 0.05, { turn: 90 }),
    );
  }),
};
