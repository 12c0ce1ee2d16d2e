// What soldiers carry. Each weapon lies along x, with the hand that holds it at the origin.

import { type Mould, type Paint, row, type XY, type XYZ } from '../mould';
import { FLAME, GOLD, IRON, OAK, SILVER, WHITE, WOOD } from './paints';

/** Models a weapon that may reach above the head of the man who holds it. */
export const wielded = (m: Mould, hand: XYZ, towards: XYZ, model: () => void) =>
  m.aloft(() => m.aimed(hand, towards, model));

export function sword(m: Mould, hand: XYZ, towards: XYZ, length = 0.85) {
  wielded(m, hand, towards, () => {
    const blade: XY[] = row(
      [0.1, -0.05],
      [length - 0.12, -0.045],
      [length, 0],
      [length - 0.12, 0.045],
      [0.1, 0.05],
    );
    m.paint(SILVER).plate(blade, 0.035, { roll: 60 });
    m.paint(GOLD).box([0.1, 0, 0], [0.045, 0.27, 0.06], { roll: 60 }).ball([-0.11, 0, 0], 0.045);
  });
}

export function musket(m: Mould, hand: XYZ, towards: XYZ) {
  wielded(m, hand, towards, () => {
    m.paint(OAK).plate(
      row([-0.14, -0.11], [0.2, -0.04], [1, -0.02], [1, 0.03], [-0.14, 0.05]),
      0.065,
    );
    m.paint(IRON).rod([0.2, 0.04, 0], [1.12, 0.04, 0], 0.025);
    m.paint(SILVER).rod([1.08, 0, 0], [1.48, 0, 0], 0.026, 0.006);
  });
}

/** A bow about the hand that holds it, drawn back so far, with an arrow on the string. */
export function bow(m: Mould, hand: XYZ, draw: number) {
  m.within({ at: hand, roll: 14 }, () => {
    m.paint(WOOD).hoop(0.8, 0.034, { at: [-0.8, 0, 0], pitch: -50 }, 100);
    m.paint(WHITE).limb(row([-0.286, 0.613, 0], [-draw, 0.03, 0], [-0.286, -0.613, 0]), 0.011);
    m.paint(OAK).rod([-draw, 0.05, 0], [0.2, 0.05, 0], 0.016);
    m.paint(SILVER).rod([0.2, 0.05, 0], [0.34, 0.05, 0], 0.045, 0);
  });
}

/** A chequered flag that flies backwards from the top of its pole, in ripples. */
export function banner(m: Mould, top: XYZ, [long, deep]: XY, colours: [Paint, Paint]) {
  const folds = 4;
  const rows = Math.round((folds * deep) / long);
  const [width, height] = [(1.15 * long) / folds, deep / rows];
  const fold = (nth: number): XYZ => [
    top[0] - (long * nth) / folds,
    top[1] - 0.03 * deep * nth,
    top[2] + 0.09 * long * Math.sin(nth * 1.7),
  ];
  for (let nth = 0; nth < folds; nth++) {
    wielded(m, fold(nth), fold(nth + 1), () => {
      for (let down = 0; down < rows; down++) {
        m.paint(colours[(nth + down) % 2 ? 1 : 0]);
        m.box([0.48 * width, -(down + 0.5) * height, 0], [width, height, 0.03 * long]);
      }
    });
  }
}

/** A jet of fire, about 1 long. */
export function fire(m: Mould, [outer, inner]: [Paint, Paint] = [FLAME, '#ffe34d']) {
  const tongue = (long: number, out: number, thick: number) =>
    m.curve(
      row(
        [0, 0, 0, 0.03],
        [0.4 * long, 0.4 * out, 0, thick],
        [0.65 * long, 0.8 * out, 0, 0.85 * thick],
        [0.83 * long, 0.75 * out, 0, 0.4 * thick],
        [long, 1.15 * out, 0, 0.005],
      ),
    );
  m.paint(outer).within({ at: [0.1, 0, 0] }, () => {
    tongue(1, 0.1, 0.13);
    for (const roll of [0, 120, 240])
      m.within({ roll }, () => tongue(0.85 - roll / 2000, 0.26, 0.09));
  });
  m.paint(inner);
  for (const roll of [60, 180, 300]) m.within({ roll }, () => tongue(0.68, 0.2, 0.085));
}

/** The outline of a star with five points, 1 in radius. */
export const STAR = Array.from({ length: 10 }, (_, point): XY => {
  const [radius, angle] = [point % 2 ? 0.24 / 0.55 : 1, (point * Math.PI) / 5];
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
});

/** A spoked wheel on an axle along z, standing on the base. */
export function wheel(m: Mould, x: number, z: number, radius: number, spokes: Paint) {
  m.within({ at: [x, radius + 0.08, z], size: radius }, () => {
    m.paint(IRON).hoop(0.95, 0.06, { size: [1, 1, 1.8] });
    m.paint(spokes).hoop(0.86, 0.09);
    for (const pitch of [0, 36, 72, 108, 144]) m.box([0, 0, 0], [1.7, 0.09, 0.09], { pitch });
    m.paint(GOLD).rod([0, 0, -0.2], [0, 0, 0.2], 0.17);
  });
}
