// Army men, each in a single colour of glossy plastic.

import { mixed, type Mould, row, SIDES, type XYZ } from '../mould';
import { body, face, LYING_HANDS, type Posture, POSTURES } from './body';
import { type Build, FOOT, type Livery, type Model } from './paints';

const { brace, kneel, lie, march } = POSTURES;
/** A man is set a little askew, or from behind he would be only a post. */
const ASKEW = -44;

/** A round helmet for one side, and a wide flat one for the next. */
export function helmet(m: Mould, { fashion }: Livery) {
  const frame = { at: [-0.01, 0.07, 0] as XYZ, pitch: 7 };
  if (fashion === 0) {
    m.spun(
      row(
        [0, 0],
        [0.235, -0.035],
        [0.24, -0.015],
        [0.205, 0.02],
        [0.19, 0.11],
        [0.12, 0.2],
        [0, 0.23],
      ),
      frame,
    );
  } else {
    m.spun(
      row(
        [0, 0],
        [0.32, -0.01],
        [0.32, 0.015],
        [0.185, 0.06],
        [0.16, 0.14],
        [0.09, 0.2],
        [0, 0.215],
      ),
      frame,
    );
  }
  if (m.fine) m.hoop(0.163, 0.014, { at: [0.025, -0.01, 0], turn: 90, roll: -15 });
}

function peakedCap(m: Mould) {
  m.spun(row([0.17, 0.06], [0.17, 0.14], [0.25, 0.21], [0.24, 0.24], [0, 0.26]), { pitch: 9 });
  m.ball([0.15, 0.075, 0], 0.14, [1, 0.16, 1.1]).ball([0.19, 0.18, 0], 0.04);
}

function kit(m: Mould) {
  m.box([-0.24, 0.36, 0], [0.17, 0.3, 0.32]);
  if (!m.fine) return;
  m.limb(row([-0.25, 0.56, -0.19], [-0.25, 0.56, 0.19]), 0.07).ball(
    [-0.14, 0.02, 0.22],
    0.085,
    [1, 1.3, 0.8],
  );
  for (const side of SIDES) {
    m.box([0.17, 0.12, 0.11 * side], [0.08, 0.13, 0.11], { turn: -25 * side });
    m.box([0.175, 0.38, 0.11 * side], [0.03, 0.38, 0.045], { turn: -25 * side });
  }
}

/** A side's plastic, and the darker and lighter shades that bring out its moulding. */
export function shadesOf({ plastic, deep, shine }: Livery) {
  const colour = mixed(plastic, deep, 0.26);
  return { colour, shade: mixed(colour, deep, 0.45), light: mixed(plastic, shine, 0.3) };
}

type Soldier = {
  posture: Posture;
  hands: [XYZ, XYZ];
  carries: Build;
  /** What he has before him when he is prone. */
  lying: Build;
  /** Worn on his trunk, in place of a pack. */
  wears?: Build;
  /** Added to his helmet. */
  crest?: Build;
  capped?: boolean;
};

export function soldier({ wears, crest, capped, lying, ...standing }: Soldier): Model {
  const posed =
    ({ posture, hands, carries }: typeof standing): Build =>
    (m, livery) => {
      const { colour, shade } = shadesOf(livery);
      m.within({ turn: posture === lie ? 0 : ASKEW }, () => {
        body(m, posture, hands, {
          ...{ coat: colour, trousers: colour, skin: colour, boots: shade, belt: shade },
          trunk() {
            if (wears) wears(m.paint(shade), livery);
            else if (!capped && posture !== lie) kit(m.paint(colour));
          },
          head() {
            face(m, false);
            if (capped) peakedCap(m);
            else helmet(m, livery);
            crest?.(m, livery);
          },
        });
        carries(m.paint(shade), livery);
      });
    };
  const prone = posed({ posture: lie, hands: LYING_HANDS, carries: lying });
  return { base: FOOT, build: posed(standing), prone, askew: ASKEW };
}

const rifle = (grip: XYZ, towards: XYZ) => (m: Mould) =>
  m.aimed(grip, towards, () => {
    m.plate(
      row([-0.32, -0.09], [-0.05, 0], [0.6, 0.03], [0.6, 0.1], [-0.05, 0.1], [-0.32, 0.07]),
      0.07,
    );
    m.rod([0, 0.1, 0], [0.92, 0.1, 0], 0.028).box([0.17, -0.03, 0], [0.09, 0.16, 0.05]);
    m.box([0.87, 0.14, 0], [0.03, 0.07, 0.025]);
  });

const machineGun = (grip: XYZ, towards: XYZ) => (m: Mould) =>
  m.aimed(grip, towards, () => {
    m.box([0.1, 0.09, 0], [0.62, 0.16, 0.12]).rod([0.4, 0.1, 0], [0.82, 0.1, 0], 0.068);
    m.rod([0.8, 0.1, 0], [1.02, 0.1, 0], 0.03).rod([1, 0.1, 0], [1.1, 0.1, 0], 0.03, 0.06);
    for (let round = 0; round < 7; round++) {
      const [y, z] = [0.1 - 0.009 * round ** 2, 0.08 + 0.2 * Math.sin(round / 4)];
      m.rod([0.1, y, z], [0.3, y, z], 0.035, 0.02);
    }
  });

const pistol = (grip: XYZ) => (m: Mould) =>
  m.within({ at: grip }, () =>
    m.box([0.12, 0.09, 0], [0.32, 0.075, 0.06]).box([0, 0, 0], [0.08, 0.2, 0.06]),
  );

const bazooka = (shoulder: XYZ, towards: XYZ) => (m: Mould) =>
  m.aimed(shoulder, towards, () => {
    m.rod([-0.7, 0, 0], [0.85, 0, 0], 0.1).rod([-0.9, 0, 0], [-0.65, 0, 0], 0.16, 0.1);
    m.rod([0.78, 0, 0], [0.9, 0, 0], 0.135).rod([0.9, 0, 0], [1.14, 0, 0], 0.11, 0.01);
    m.box([0.4, 0.04, -0.16], [0.03, 0.22, 0.2]);
  });

const grenade =
  ([x, y, z]: XYZ) =>
  (m: Mould) =>
    m.ball([x, y, z], 0.115, [1, 1.25, 1]).rod([x, y + 0.08, z], [x, y + 0.2, z], 0.04);

function binoculars(m: Mould, [x, y, z]: XYZ) {
  for (const side of SIDES) {
    m.rod([x - 0.1, y, z + 0.065 * side], [x + 0.16, y, z + 0.065 * side], 0.045, 0.068);
  }
}

export const PLASTIC: Record<string, Model> = {
  rifleman: soldier({
    posture: brace,
    hands: row([0.62, 1.4, 0.1], [0.26, 1.38, 0.17]),
    carries: rifle([0.26, 1.4, 0.17], [1, 1.42, 0.08]),
    lying: rifle([0.5, 0.2, 0.19], [1, 0.2, 0.13]),
  }),
  'heavy-gunner': soldier({
    posture: { ...brace, lean: -4 },
    hands: row([0.42, 1.02, 0.14], [-0.06, 0.98, 0.3]),
    carries: machineGun([-0.04, 0.98, 0.28], [1, 1.08, 0.05]),
    lying: machineGun([0.42, 0.26, 0.2], [1, 0.26, 0.14]),
  }),
  'machine-gunner': soldier({
    posture: { ...kneel, lean: 20, twist: 0 },
    hands: row([0.3, 0.76, -0.08], [0.28, 0.74, 0.1]),
    carries(m) {
      m.within({ at: [0.42, 0.68, 0], size: [0.75, 1.15, 1.15] }, () =>
        machineGun([0, 0, 0], [1, 0.04, 0])(m),
      );
      for (const z of [-0.36, 0.36]) m.rod([0.6, 0.72, 0], [0.42, 0.06, z], 0.035);
      m.rod([0.6, 0.72, 0], [0.85, 0.02, 0], 0.035);
    },
    lying: machineGun([0.42, 0.26, 0.2], [1, 0.26, 0.14]),
  }),
  officer: soldier({
    posture: { ...march, twist: -20 },
    hands: row([-0.12, 1, -0.3], [0.68, 1.46, 0.18]),
    carries: pistol([0.68, 1.46, 0.18]),
    lying: pistol([0.72, 0.22, 0.04]),
    capped: true,
  }),
  commander: soldier({
    posture: march,
    hands: row([0.3, 1.58, -0.12], [0.42, 1.88, 0.42]),
    carries(m) {
      binoculars(m, [0.3, 1.66, 0]);
      m.rod([0.42, 1.88, 0.42], [0.58, 2, 0.46], 0.03);
    },
    lying: (m) => binoculars(m, [0.72, 0.38, 0]),
    capped: true,
  }),
  bazooka: soldier({
    posture: kneel,
    hands: row([0.42, 1.06, 0.18], [0.14, 1.04, 0.3]),
    carries: bazooka([0, 1.2, 0.27], [1, 1.32, 0.2]),
    lying: bazooka([0.3, 0.44, 0.33], [1, 0.45, 0.26]),
  }),
  mortar: soldier({
    posture: {
      ...kneel,
      hips: [-0.28, 0.5, -0.16],
      feet: row([0.04, 0.1, -0.38], [-0.56, 0.14, -0.04]),
      knees: row([0.1, 0.53, -0.38], [-0.18, 0.18, 0.02]),
    },
    hands: row([0.24, 1.38, -0.32], [0.34, 0.7, 0.2]),
    carries(m) {
      m.rod([0.06, 0.1, 0.26], [0.86, 1.2, 0.26], 0.125);
      m.rod([0.8, 1.12, 0.26], [0.9, 1.26, 0.26], 0.16);
      m.box([0.06, 0.11, 0.26], [0.36, 0.06, 0.36]);
      for (const z of [-0.02, 0.5]) m.rod([0.6, 0.84, 0.26], [0.78, 0.02, z], 0.035);
      m.ball([0.26, 1.54, -0.32], 0.1, [1, 1.8, 1]);
    },
    lying(m) {
      m.rod([0.45, 0.1, 0.4], [1.05, 0.52, 0.4], 0.125).rod(
        [1, 0.48, 0.4],
        [1.11, 0.56, 0.4],
        0.16,
      );
      for (const z of [0.16, 0.64]) m.rod([0.9, 0.4, 0.4], [1.04, 0.02, z], 0.035);
      m.ball([0.86, 0.2, -0.02], 0.1, [1.8, 1, 1]);
    },
  }),
  grenadier: soldier({
    posture: { ...brace, lean: -12, twist: 55 },
    hands: row([0.6, 1.62, -0.12], [-0.72, 1.74, 0.24]),
    carries: grenade([-0.76, 1.87, 0.24]),
    lying: grenade([0.84, 0.3, 0.06]),
  }),
};
