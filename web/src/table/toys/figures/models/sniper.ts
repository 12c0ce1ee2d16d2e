import { type Mould, row, type XYZ } from '../../mould';
import { POSTURES } from '../body';
import { type Livery, SPARK } from '../paints';
import { shadesOf, soldier } from '../plastic';

const LEAF = row([0, 0], [0.09, 0.07], [0.26, 0], [0.09, -0.07]);

const longRifle = (grip: XYZ, towards: XYZ) => (m: Mould) =>
  m.aimed(grip, towards, () => {
    m.plate(row([-0.32, -0.1], [-0.05, 0], [0.65, 0.03], [0.65, 0.1], [-0.32, 0.08]), 0.075);
    m.rod([0, 0.09, 0], [1.1, 0.09, 0], 0.028).rod([1.04, 0.09, 0], [1.28, 0.09, 0], 0.05);
    m.rod([0, 0.22, 0], [0.36, 0.22, 0], 0.05).rod([0.3, 0.22, 0], [0.5, 0.22, 0], 0.05, 0.085);
    m.box([0.18, 0.14, 0], [0.2, 0.12, 0.04]);
    m.paint(SPARK).ball([0.5, 0.22, 0], 0.07, [0.4, 1, 1]);
  });

/** A ring of leaves at a height, one for each turn. */
function leaves(m: Mould, livery: Livery, y: number, out: number, pitch: number, turns: number[]) {
  const { shade, light } = shadesOf(livery);
  turns.forEach((turn, nth) =>
    m
      .paint(nth % 2 ? shade : light)
      .within({ at: [0, y, 0], turn }, () =>
        m.plate(LEAF, 0.03, { at: [out, 0, 0], pitch: pitch + 9 * (nth % 3), roll: 75 }),
      ),
  );
}

export default soldier({
  posture: { ...POSTURES.brace, lean: 12, twist: 40 },
  hands: row([0.68, 1.38, 0.1], [0.3, 1.36, 0.15]),
  carries: longRifle([0.3, 1.4, 0.15], [1, 1.41, 0.08]),
  lying: longRifle([0.56, 0.22, 0.17], [1, 0.22, 0.13]),
  // A cape of leaves.
  wears(m, livery) {
    m.spun(row([0.3, -0.12], [0.27, 0.4], [0.12, 0.66]), {
      at: [-0.07, 0, 0],
      size: [0.8, 1, 1.05],
    });
    for (const tier of [0, 1, 2, 3]) {
      const turns = [85, 120, 155, 190, 225, 260].map((turn) => turn + 16 * (tier % 2));
      leaves(m, livery, 0.6 - 0.19 * tier, tier ? 0.28 : 0.22, -66, turns);
    }
  },
  crest: (m, livery) => leaves(m, livery, 0.19, 0.08, 4, [0, 50, 100, 155, 205, 260, 310]),
});
