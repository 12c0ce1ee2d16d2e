import { type Mould, row, type XYZ } from '../../mould';
import { POSTURES } from '../body';
import { BLACK, GOLD, SCARLET } from '../paints';
import { shadesOf, soldier } from '../plastic';

function handset(m: Mould, [x, y, z]: XYZ) {
  m.paint(BLACK).limb(row([x - 0.08, y + 0.1, z], [x + 0.1, y - 0.12, z]), 0.04);
  m.ball([x - 0.08, y + 0.1, z - 0.03], 0.08).ball([x + 0.12, y - 0.12, z - 0.05], 0.07);
}

function aerial(m: Mould, [x, y, z]: XYZ, long: number) {
  const tip: XYZ = [x - 0.2 * long, y + long, z];
  m.aloft(() => {
    m.limb([[x, y, z], [x - 0.04 * long, y + 0.55 * long, z], tip], 0.028, 0.016);
    m.paint(SCARLET).ball(tip, 0.055);
  });
}

export default soldier({
  posture: { ...POSTURES.march, lean: 4 },
  hands: row([0.6, 1.56, -0.36], [0.1, 1.58, 0.29]),
  carries(m) {
    m.rod([0.6, 1.56, -0.36], [0.78, 1.62, -0.39], 0.03);
    aerial(m, [-0.3, 1.55, -0.14], 1.05);
    handset(m, [0.08, 1.6, 0.23]);
    m.limb(row([0.18, 1.46, 0.2], [0.16, 1.14, 0.36], [-0.08, 1, 0.4], [-0.3, 1.16, 0.24]), 0.02);
  },
  lying(m) {
    aerial(m, [0.2, 0.6, -0.14], 0.5);
    handset(m, [0.5, 0.34, 0.24]);
  },
  wears(m, livery) {
    m.box([-0.3, 0.38, 0], [0.27, 0.62, 0.46]);
    m.paint(shadesOf(livery).light)
      .box([-0.3, 0.54, 0], [0.29, 0.18, 0.36])
      .box([-0.3, 0.4, 0], [0.16, 0.4, 0.48]);
    for (const z of [-0.11, 0.11]) {
      m.paint(GOLD).rod([-0.4, 0.27, z], [-0.47, 0.27, z], 0.06);
      m.paint(shadesOf(livery).shade).box([0.175, 0.38, z], [0.03, 0.38, 0.05]);
    }
  },
});
