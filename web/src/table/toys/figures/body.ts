// The one body that every soldier has, and the ways in which it stands. He is 2 tall, with his hat.

import { Vector3 } from 'three';
import { matrixOf, type Mould, type Paint, row, SIDES, vector, type XYZ } from '../mould';
import { BLACK } from './paints';

type Pair = [left: XYZ, right: XYZ];

/** `lean` is forward, and `twist` brings his left shoulder to the front. Both are in degrees. */
export type Posture = { hips: XYZ; feet: Pair; lean?: number; twist?: number; knees?: Pair };

export type Dress = {
  coat: Paint;
  sleeves?: Paint;
  trousers: Paint;
  boots: Paint;
  belt: Paint;
  skin: Paint;
  /** Below 1, he is only bones. */
  girth?: number;
  /** Models whatever he wears on his trunk, whose origin is at his hips. */
  trunk?: () => void;
  /** Models his face and hat, about the middle of his head. */
  head: () => void;
};

export const POSTURES = {
  attention: { hips: [0, 0.9, 0], feet: row([0, 0.1, -0.12], [0, 0.1, 0.12]) },
  march: { hips: [0, 0.88, 0], feet: row([0.27, 0.1, -0.11], [-0.27, 0.1, 0.11]), lean: 2 },
  brace: {
    hips: [-0.04, 0.86, 0],
    feet: row([0.24, 0.1, -0.12], [-0.34, 0.1, 0.15]),
    lean: 7,
    twist: 32,
  },
  kneel: {
    hips: [-0.16, 0.5, 0],
    feet: row([0.2, 0.1, -0.17], [-0.46, 0.14, 0.17]),
    knees: row([0.24, 0.53, -0.19], [-0.04, 0.18, 0.2]),
    lean: 10,
    twist: 18,
  },
  lie: {
    hips: [-0.32, 0.22, 0],
    feet: row([-1.02, 0.12, -0.26], [-0.92, 0.12, 0.34]),
    knees: row([-0.68, 0.18, -0.18], [-0.58, 0.18, 0.36]),
    lean: 84,
  },
  ride: {
    hips: [0, 0.9, 0],
    feet: row([0.14, 0.26, -0.36], [0.14, 0.26, 0.36]),
    knees: row([0.25, 0.68, -0.33], [0.25, 0.68, 0.33]),
  },
} satisfies Record<string, Posture>;

export const LYING_HANDS: Pair = row([0.72, 0.2, 0.04], [0.52, 0.2, 0.2]);

/** Where a limb of this length bends, between its ends and towards a direction. */
function joint(from: XYZ, to: XYZ, length: number, towards: XYZ): XYZ {
  const span = vector(to).sub(vector(from));
  const bend = Math.sqrt(Math.max(length ** 2 - span.lengthSq(), 0)) / 2;
  const out = vector(towards).projectOnPlane(span).setLength(bend);
  return vector(from).addScaledVector(span, 0.5).add(out).toArray();
}

export function body(m: Mould, posture: Posture, hands: Pair, dress: Dress) {
  const { hips, feet, knees, lean = 0, twist = 0 } = posture;
  const { coat, sleeves = coat, trousers, boots, belt, skin, girth = 1 } = dress;
  const trunk = matrixOf({ at: hips, pitch: -lean }).multiply(matrixOf({ turn: -twist }));
  const onTrunk = (...point: XYZ) => new Vector3(...point).applyMatrix4(trunk).toArray();

  for (const side of [0, 1] as const) {
    const out = 2 * side - 1;
    const [hip, shoulder] = [onTrunk(0, 0, 0.1 * out), onTrunk(0, 0.52, 0.24 * out)];
    const [foot, hand] = [feet[side], hands[side]];
    const ankle: XYZ = [foot[0], foot[1] + 0.06, foot[2]];
    const knee = knees?.[side] ?? joint(hip, ankle, 0.77, [1, 0, 0.3 * out]);
    const shin = vector(ankle).lerp(vector(knee), 0.5).toArray();
    m.paint(trousers).limb([hip, knee, shin], 0.135 * girth, 0.1 * girth);
    m.paint(boots).rod(shin, ankle, 0.1 * girth, 0.085 * girth);
    m.ball([foot[0] + 0.05, foot[1] + 0.04, foot[2]], 0.095, [1.7, 0.9, 1]);
    const elbow = joint(shoulder, hand, 0.64, [-0.3, -1, 0.8 * out]);
    m.paint(sleeves).limb([shoulder, elbow, hand], 0.1 * girth, 0.065 * girth);
    m.paint(skin).ball(hand, 0.08);
  }

  m.within(trunk, () => {
    const size: XYZ = [0.82 * girth, 1, 1.08 * girth];
    m.paint(coat).spun(
      row([0, -0.1], [0.245, -0.1], [0.2, 0.14], [0.235, 0.42], [0.21, 0.56], [0.08, 0.64]),
      { size },
    );
    m.paint(belt).spun(row([0.2, 0.09], [0.222, 0.1], [0.222, 0.18], [0.2, 0.19]), { size });
    dress.trunk?.();
  });
  // He keeps his head up and to the front, however he leans.
  const [x, y, z] = onTrunk(0, 0.76, 0);
  m.paint(skin).within({ at: [x, y + lean / 900, z] }, dress.head);
}

/** A head in the mould's present colour. Plastic men have no `painted` eyes or cheeks. */
export function face(m: Mould, painted: boolean) {
  m.ball([0, 0, 0], 0.165);
  if (!m.fine) return;
  m.ball([0.165, -0.02, 0], 0.036);
  for (const side of SIDES) m.ball([0, -0.01, 0.16 * side], 0.04);
  if (!painted) return void m.ball([0.085, -0.105, 0], 0.07);
  for (const side of SIDES) {
    m.paint(BLACK).ball([0.146, 0.025, 0.062 * side], 0.022);
    m.paint('#ee7f74').ball([0.116, -0.045, 0.088 * side], 0.034);
  }
}
