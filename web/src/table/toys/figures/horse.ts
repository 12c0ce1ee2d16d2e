import { type Mould, type Paint, row, SIDES, type XYZ } from '../mould';
import { BLACK, GOLD, LEATHER, WHITE } from './paints';

export type Steed = { hide: Paint; mane: Paint; cloth?: Paint; bony?: boolean };

/** A horse with one hoof raised. */
export function horse(m: Mould, { hide, mane, cloth, bony }: Steed) {
  const slim = bony ? 0.55 : 1;
  const leg = (...joints: [XYZ, XYZ, XYZ]) => {
    const [x, y, z] = joints[2];
    m.paint(hide).limb(joints, 0.125 * slim, 0.05);
    m.paint(BLACK).rod([x, y - 0.1, z], [x, y + 0.02, z], 0.085, 0.06);
  };
  leg([0.36, 0.92, -0.15], [0.4, 0.52, -0.15], [0.38, 0.18, -0.15]);
  leg([0.36, 0.92, 0.15], [0.72, 0.74, 0.15], [0.66, 0.44, 0.15]);
  leg([-0.42, 0.94, -0.16], [-0.6, 0.54, -0.17], [-0.6, 0.18, -0.17]);
  leg([-0.42, 0.94, 0.16], [-0.42, 0.52, 0.17], [-0.3, 0.18, 0.17]);

  m.paint(hide).rod([-0.4, 1.02, 0], [0.34, 1.02, 0], 0.27 * slim);
  m.ball([-0.4, 1.03, 0], 0.3 * slim).ball([0.34, 1.03, 0], 0.29 * slim);
  if (bony)
    for (const x of [-0.24, -0.08, 0.08, 0.24]) m.hoop(0.24, 0.035, { at: [x, 1, 0], turn: 90 });
  m.limb(row([0.42, 1.12, 0], [0.64, 1.46, 0], [0.74, 1.66, 0]), 0.22 * slim, 0.13);
  m.limb(row([0.78, 1.66, 0], [1.06, 1.44, 0]), 0.14, 0.09);
  for (const side of SIDES) {
    m.paint(hide).rod([0.72, 1.74, 0.07 * side], [0.7, 1.94, 0.1 * side], 0.05, 0.005);
    if (!m.fine) continue;
    m.paint(BLACK).ball([0.86, 1.68, 0.105 * side], 0.03);
    m.paint(LEATHER).rod([1, 1.45, 0.1 * side], [0.3, 1.5, 0.14 * side], 0.014);
  }
  if (m.fine) m.paint(LEATHER).hoop(0.105, 0.018, { at: [0.99, 1.49, 0], turn: 90, roll: 38 });
  m.paint(mane).limb(
    row([0.76, 1.79, 0], [0.58, 1.66, 0], [0.44, 1.46, 0], [0.3, 1.32, 0]),
    0.06,
    0.085,
  );
  m.limb(row([-0.66, 1.18, 0], [-0.86, 1.08, 0], [-0.92, 0.8, 0]), 0.05, 0.11);
  m.rod([-0.92, 0.8, 0], [-0.9, 0.5, 0], 0.11, 0.02);
  if (!cloth) return;
  m.paint(cloth).rod([-0.3, 1.04, 0], [0.2, 1.04, 0], 0.305);
  m.paint(GOLD).rod([-0.34, 1.04, 0], [-0.3, 1.04, 0], 0.315);
}

/** The long cloth of a knight's horse, in quarters. */
export function caparison(m: Mould, colours: [Paint, Paint]) {
  colours.forEach((colour, half) => {
    const frame = { at: [half ? 0.26 : -0.36, 0, 0] as XYZ, size: [1.25, 1, 0.95] as XYZ };
    m.paint(colour).spun(row([0.4, 0.52], [0.34, 1.1], [0.24, 1.3], [0, 1.35]), frame);
    m.paint(half ? GOLD : WHITE).spun(row([0, 0.5], [0.42, 0.44], [0.405, 0.56]), frame);
  });
}

/** Puts a man who is modelled in the `ride` posture into the saddle. */
export const mounted = (m: Mould, rider: () => void) =>
  m.within({ at: [-0.06, 0.56, 0], size: 0.94 }, rider);
