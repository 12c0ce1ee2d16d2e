import { type Mould, row, SIDES, type XYZ } from '../../mould';
import { fire } from '../arms';
import { POSTURES } from '../body';
import { BLACK, FLAME, GOLD } from '../paints';
import { shadesOf, soldier } from '../plastic';

const nozzle = (m: Mould, grip: XYZ, towards: XYZ, size: number) =>
  m.aimed(grip, towards, () => {
    m.rod([-0.14, 0.07, 0], [0.56, 0.07, 0], 0.05).rod([0.5, 0.07, 0], [0.68, 0.07, 0], 0.06, 0.1);
    for (const x of [0, 0.36]) m.box([x, -0.02, 0], [0.07, 0.18, 0.06]);
    m.within({ at: [0.66, 0.07, 0], size }, () => fire(m));
  });

export default soldier({
  posture: { ...POSTURES.brace, lean: 2 },
  hands: row([0.38, 1.08, 0.16], [0.02, 1, 0.28]),
  carries(m) {
    nozzle(m, [0.02, 1, 0.28], [1, 1.22, -0.04], 0.85);
    m.paint(BLACK).curve(
      row(
        [-0.1, 1.04, 0.32, 0.04],
        [-0.28, 0.8, 0.34, 0.04],
        [-0.44, 0.76, 0.1, 0.04],
        [-0.36, 0.96, -0.06, 0.04],
      ),
    );
  },
  lying: (m) => nozzle(m, [0.4, 0.2, 0.22], [1, 0.22, 0.14], 0.6),
  wears(m, livery) {
    for (const side of SIDES) {
      const z = 0.135 * side;
      m.paint(shadesOf(livery).light).curve(row([-0.3, 0.14, z, 0.135], [-0.3, 0.56, z, 0.135]));
      m.paint(FLAME).rod([-0.3, 0.36, z], [-0.3, 0.48, z], 0.142);
      m.paint(GOLD).rod([-0.3, 0.66, z], [-0.3, 0.76, z], 0.04);
    }
  },
  // Goggles.
  crest(m) {
    for (const side of SIDES)
      m.paint(BLACK).rod([0.1, 0.01, 0.07 * side], [0.185, 0.01, 0.075 * side], 0.058);
  },
});
