import { mixed, type Mould, row, SIDES, type XY } from '../../mould';
import { STAR } from '../arms';
import { face } from '../body';
import { BLACK, HUGE, type Livery, type Model, WHITE } from '../paints';
import { helmet, shadesOf } from '../plastic';

const HULL: XY[] = row(
  [-1.15, 0.3],
  [1.05, 0.3],
  [1.32, 0.66],
  [0.78, 1.1],
  [-1, 1.1],
  [-1.28, 0.8],
);
const GUARD: XY[] = row(
  [-1.38, 0.66],
  [-1.2, 0.88],
  [1.16, 0.88],
  [1.4, 0.66],
  [1.18, 0.81],
  [-1.2, 0.81],
);

function track(m: Mould, livery: Livery) {
  const { colour, shade, light } = shadesOf(livery);
  const rubber = mixed(shade, BLACK, 0.45);
  m.paint(rubber).box([0, 0.44, 0], [2, 0.64, 0.38]);
  for (const end of SIDES) {
    m.rod([end, 0.44, -0.19], [end, 0.44, 0.19], 0.32, 0.32, 12);
    for (const pitch of [-90, -60, -30, 0, 30, 60]) {
      m.within({ at: [end, 0.44, 0], turn: 90 - 90 * end, pitch }, () =>
        m.box([0.33, 0, 0], [0.07, 0.09, 0.42]),
      );
    }
  }
  for (const x of [-1, -0.5, 0, 0.5, 1]) {
    m.paint(colour).rod([x, 0.43, -0.215], [x, 0.43, 0.215], 0.23, 0.23, m.fine ? 14 : 7);
    m.paint(light).rod([x, 0.43, -0.25], [x, 0.43, 0.25], 0.085);
  }
  m.paint(colour).plate(GUARD, 0.46);
}

function turret(m: Mould, livery: Livery) {
  const { colour, shade, light } = shadesOf(livery);
  m.paint(shade).spun(row([0.52, 0], [0.52, 0.08]));
  m.paint(colour).spun(
    row([0.5, 0.06], [0.62, 0.1], [0.6, 0.32], [0.52, 0.5], [0.36, 0.57], [0, 0.58]),
    { size: [1.12, 1, 0.98] },
  );
  m.box([-0.68, 0.28, 0], [0.26, 0.26, 0.6]);
  for (const side of SIDES)
    m.paint(WHITE).plate(STAR, 0.06, {
      at: [0, 0.29, 0.58 * side],
      roll: -10 * side,
      size: [0.19, 0.19, 1],
    });
  m.within({ at: [0.58, 0.3, 0], pitch: 7 }, () => {
    m.paint(shade)
      .rod([0.02, 0, -0.26], [0.02, 0, 0.26], 0.19)
      .rod([0.1, 0, 0], [0.4, 0, 0], 0.15, 0.125);
    m.paint(colour).rod([0.3, 0, 0], [1.1, 0, 0], 0.1, 0.09);
    m.paint(shade).rod([1, 0, 0], [1.22, 0, 0], 0.135);
    m.paint(BLACK).rod([1.1, 0, 0], [1.225, 0, 0], 0.085);
  });
  // The commander looks out of his hatch.
  m.paint(shade).spun(row([0.27, 0.5], [0.27, 0.63], [0, 0.631]), { at: [-0.1, 0, 0] });
  m.rod([-0.39, 0.78, 0], [-0.44, 0.79, 0], 0.22, 0.22, 12);
  m.paint(light).within({ at: [-0.08, 0.79, 0], size: 0.8 }, () => {
    m.ball([0, -0.24, 0], 0.2, [0.9, 0.7, 1.35]);
    face(m, false);
    helmet(m, livery);
  });
}

export default {
  base: HUGE,
  build(m, livery) {
    const { colour, shade } = shadesOf(livery);
    m.paint(colour).plate(HULL, 1.2);
    m.paint(WHITE).within({ at: [1.05, 0.88, 0], pitch: -39 }, () =>
      m.plate(STAR, 0.04, { roll: -90, turn: 90, size: [0.25, 0.25, 1] }),
    );
    for (const side of SIDES) {
      m.within({ at: [0, 0, 0.68 * side] }, () => track(m, livery));
      m.paint(shade).rod([1, 0.96, 0.45 * side], [1.18, 0.96, 0.45 * side], 0.08, 0.11);
      m.box([-0.6, 0.97, 0.74 * side], [0.6, 0.18, 0.24]);
      m.rod([-1.24, 1.02, 0.06 * side], [-1.24, 1.02, 0.52 * side], 0.17);
      m.paint('#fff3b0').ball([1.17, 0.96, 0.45 * side], 0.09, [0.6, 1, 1]);
    }
    m.within({ at: [-0.08, 1.08, 0] }, () => turret(m, livery));
  },
} satisfies Model;
