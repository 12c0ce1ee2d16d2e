// What great reptiles are made of.

import { Vector3 } from 'three';
import { type Girth, type Mould, type Paint, row, SIDES, spineOf, type XYZ } from '../mould';
import { BLACK, WHITE } from './paints';

export type Hide = { back: Paint; belly: Paint; brows: Paint; eyes: Paint };

/** A roaring head about the middle of its skull, with its nose 0.8 ahead. */
export function roaringHead(m: Mould, { back, belly, brows, eyes }: Hide) {
  m.paint(back).ball([0, 0, 0], 0.31, [1.05, 1, 0.98]);
  m.within({ size: [1, 0.85, 1.1] }, () =>
    m.curve(row([0.05, 0.03, 0, 0.26], [0.35, 0.02, 0, 0.22], [0.58, 0.02, 0, 0.2])),
  );
  m.paint('#8f1d2c').ball([0.18, -0.2, 0], 0.18, [1.3, 0.9, 1.05]);
  teeth(m, -0.07, -0.19, 0.185);
  m.within({ at: [-0.02, -0.19, 0], pitch: -29 }, () => {
    m.paint(belly).within({ size: [1, 0.6, 1.1] }, () =>
      m.curve(row([0, 0, 0, 0.24], [0.58, 0, 0, 0.17])),
    );
    m.paint('#f2677a').ball([0.38, 0.09, 0], 0.125, [2, 0.45, 0.85]);
    m.within({ at: [-0.04, 0, 0] }, () => teeth(m, 0.04, 0.16, 0.145));
  });
  for (const side of SIDES) {
    m.paint(eyes).ball([0.17, 0.19, 0.19 * side], 0.1);
    m.paint(BLACK).ball([0.225, 0.2, 0.235 * side], 0.052);
    m.paint(brows).limb(row([0.06, 0.275, 0.2 * side], [0.27, 0.24, 0.12 * side]), 0.05, 0.04);
    if (m.fine) m.ball([0.7, 0.13, 0.085 * side], 0.04);
  }
}

function teeth(m: Mould, gum: number, long: number, out: number) {
  m.paint(WHITE);
  for (const side of SIDES) {
    for (const [x, share] of row([0.36, 1], [0.48, 1], [0.6, 0.9], [0.7, 0.4])) {
      const z = out * share * side;
      m.rod([x, gum, z], [x, gum + long, z], 0.048, 0, 5);
    }
  }
}

/** Calls `model` at even steps along a stretch of a body, with the way to its back and its radius there. */
function along(
  spine: Girth[],
  [from, to, count]: Stretch,
  model: (outward: (distance: number) => XYZ, radius: number) => void,
) {
  const { line, radiusAt } = spineOf(spine);
  for (let nth = 0; nth < count; nth++) {
    const share = from + ((to - from) * nth) / (count - 1);
    const [at, ahead] = [line.getPointAt(share), line.getTangentAt(share)];
    const back = new Vector3(-ahead.y, 1 - Math.abs(ahead.y), 0).projectOnPlane(ahead).normalize();
    model((distance) => at.clone().addScaledVector(back, distance).toArray(), radiusAt(share));
  }
}

/** Shares of the way from the tail to the head, and how many things go between them. */
type Stretch = [from: number, to: number, count: number];

export function spikes(m: Mould, spine: Girth[], stretch: Stretch, size: number) {
  along(spine, stretch, (outward, radius) => {
    const long = size * (0.4 + 0.6 * Math.min(radius / size, 1));
    m.rod(outward(0.85 * radius), outward(radius + long), 0.55 * long, 0, 6);
  });
}

/** Soft rolls down the front of a body. */
export function bellyRolls(m: Mould, spine: Girth[], stretch: Stretch) {
  along(spine, stretch, (outward, radius) => m.ball(outward(-0.36 * radius), 0.76 * radius));
}

/** Three toes with claws, ahead of a heel on the base. */
export function foot(m: Mould, heel: XYZ, size: number, hide: Paint) {
  for (const turn of [-30, 0, 30]) {
    m.within({ at: heel, turn, size }, () => {
      m.paint(hide).limb(row([0, 0.1, 0], [0.7, 0, 0]), 0.36, 0.26);
      m.paint(WHITE).rod([0.8, 0.02, 0], [1.3, -0.16, 0], 0.19, 0);
    });
  }
}
