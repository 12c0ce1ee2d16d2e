import { type Girth, mixed, row, SIDES } from '../../mould';
import { bellyRolls, foot, roaringHead, spikes } from '../beasts';
import { type Model, WHITE } from '../paints';
import { shadesOf } from '../plastic';

const SPINE: Girth[] = row(
  [-0.1, 0.2, 0.68, 0.025],
  [-0.45, 0.17, 0.48, 0.08],
  [-0.58, 0.27, 0.14, 0.15],
  [-0.44, 0.6, 0, 0.26],
  [-0.18, 1.08, 0, 0.41],
  [-0.08, 1.56, 0, 0.36],
  [-0.05, 2, 0, 0.27],
  [-0.06, 2.42, 0, 0.25],
);

export default {
  base: 0.75,
  build(m, livery) {
    const { colour, shade } = shadesOf(livery);
    const belly = mixed(livery.shine, '#ffe98a', 0.5);
    m.paint(colour).curve(SPINE);
    bellyRolls(m.paint(belly), SPINE, [0.5, 0.88, 9]);
    spikes(m.paint(mixed(shade, livery.deep, 0.6)), SPINE, [0.06, 0.98, 15], 0.19);
    m.within({ at: [-0.05, 2.5, 0], pitch: 6, size: 1.16 }, () =>
      roaringHead(m, { back: colour, belly: colour, brows: shade, eyes: WHITE }),
    );
    for (const side of SIDES) {
      const z = 0.37 * side;
      m.paint(colour).curve(
        row(
          [-0.18, 0.98, 0.8 * z, 0.26],
          [0.06, 0.68, z, 0.2],
          [-0.05, 0.38, z, 0.13],
          [0, 0.2, z, 0.125],
        ),
      );
      foot(m, [0.02, 0.16, z], 0.32, colour);
      m.paint(colour).curve(
        row([0.04, 1.76, 0.27 * side, 0.11], [0.24, 1.58, z, 0.075], [0.44, 1.68, 0.85 * z, 0.06]),
      );
      for (const out of [0.75, 1])
        m.paint(WHITE).rod([0.46, 1.69, out * z], [0.57, 1.58, out * z], 0.036, 0);
      if (!m.fine) continue;
      for (const [x, y, out] of row(
        [-0.22, 1.42, 0.345],
        [-0.16, 1.62, 0.31],
        [-0.2, 1.04, 0.51],
        [-0.04, 0.9, 0.535],
        [-0.14, 2.02, 0.23],
      ))
        m.paint(shade).ball([x, y, out * side], 0.075, [1, 1, 0.55]);
    }
  },
} satisfies Model;
