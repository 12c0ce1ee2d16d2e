import { mixed, type Mould, row, SIDES, type Transform, type XY } from '../../mould';
import { STAR } from '../arms';
import { face } from '../body';
import { BLACK, type Livery, type Model, WHITE } from '../paints';
import { helmet, shadesOf } from '../plastic';

const FLANK: XY[] = row(
  [-0.95, 0.38],
  [0.3, 0.38],
  [0.3, 0.88],
  [0.18, 0.88],
  [0.08, 0.64],
  [-0.2, 0.64],
  [-0.32, 0.86],
  [-0.95, 0.86],
);
const WING: XY[] = row(
  [0.2, 0.4],
  [0.38, 0.76],
  [1, 0.76],
  [1.04, 0.68],
  [0.43, 0.69],
  [0.28, 0.4],
);

function tyre(m: Mould, livery: Livery, frame: Transform) {
  const { colour, shade, light } = shadesOf(livery);
  m.within(frame, () => {
    m.paint(mixed(shade, BLACK, 0.55)).hoop(0.2, 0.085, { size: [1, 1, 1.3] });
    if (m.fine)
      for (let pitch = 0; pitch < 180; pitch += 30) m.box([0, 0, 0], [0.6, 0.07, 0.14], { pitch });
    m.paint(colour).rod([0, 0, -0.095], [0, 0, 0.095], 0.15);
    m.paint(light).rod([0, 0, -0.13], [0, 0, 0.13], 0.055);
  });
}

function driver(m: Mould, livery: Livery) {
  const { colour, shade, light } = shadesOf(livery);
  m.paint(light).limb(row([0, 0.7, 0], [0, 1, 0]), 0.15, 0.17);
  for (const side of SIDES)
    m.limb(
      row([0, 1.06, 0.16 * side], [0.15, 0.93, 0.18 * side], [0.32, 1, 0.11 * side]),
      0.07,
      0.055,
    );
  m.within({ at: [0.02, 1.3, 0], size: 0.92 }, () => {
    face(m, false);
    helmet(m.paint(colour), livery);
  });
  m.paint(shade).hoop(0.13, 0.025, { at: [0.33, 0.97, 0], turn: 90, roll: 25 });
}

export default {
  base: 1.23,
  build(m, livery) {
    const { colour, shade } = shadesOf(livery);
    m.paint(shade).box([0, 0.44, 0], [1.86, 0.16, 0.8]).box([1.06, 0.4, 0], [0.1, 0.1, 1]);
    m.paint(colour).box([0.62, 0.68, 0], [0.72, 0.38, 0.7]).box([0.26, 0.7, 0], [0.1, 0.4, 0.9]);
    m.within({ at: [0, 0.86, 0], size: [1, 0.2, 1] }, () =>
      m.rod([0.26, 0, 0], [0.99, 0, 0], 0.36, 0.35, 12),
    );
    m.box([-0.92, 0.63, 0], [0.07, 0.46, 0.9]);
    m.paint(WHITE).plate(STAR, 0.06, {
      at: [0.65, 0.912, 0],
      roll: -90,
      turn: 90,
      size: [0.22, 0.22, 1],
    });
    for (const z of [-0.11, -0.037, 0.037, 0.11])
      m.paint(BLACK).box([0.98, 0.67, z], [0.02, 0.26, 0.036]);

    m.within({ at: [0.27, 0.88, 0], pitch: 10 }, () => {
      m.paint(colour).limb(
        row([0, 0, -0.43], [0, 0.42, -0.43], [0, 0.42, 0.43], [0, 0, 0.43]),
        0.04,
      );
      m.rod([0, 0, 0], [0, 0.42, 0], 0.022);
    });
    for (const side of SIDES) {
      m.paint(colour).plate(FLANK, 0.07, { at: [0, 0, 0.44 * side] });
      m.plate(WING, 0.28, { at: [0, 0, 0.47 * side] });
      m.box([-0.6, 0.72, 0.52 * side], [0.62, 0.06, 0.2]);
      m.paint(shade).box([-0.38, 0.76, 0.21 * side], [0.1, 0.5, 0.34], { pitch: 8 });
      m.paint('#fff3b0').ball([0.98, 0.73, 0.245 * side], 0.09, [0.6, 1, 1]);
      for (const x of [-0.6, 0.68]) tyre(m, livery, { at: [x, 0.37, 0.52 * side] });
    }
    tyre(m, livery, { at: [-1.05, 0.76, 0], turn: 90 });
    m.within({ at: [-0.19, 0, -0.21] }, () => driver(m, livery));

    m.paint(shade).rod([-0.66, 0.5, 0.14], [-0.66, 1.4, 0.14], 0.04);
    m.within({ at: [-0.66, 1.46, 0.14], pitch: 6, turn: -8 }, () => {
      m.box([0, 0, 0], [0.42, 0.14, 0.12]).box([0, -0.04, 0.13], [0.16, 0.16, 0.14]);
      m.rod([0.2, 0, 0], [0.5, 0, 0], 0.055).rod([0.5, 0, 0], [0.8, 0, 0], 0.028, 0.04);
    });
  },
} satisfies Model;
