import { row, SIDES } from '../../mould';
import { face, POSTURES } from '../body';
import { BLACK, GOLD, IRON, OAK, SILVER } from '../paints';
import { onFoot } from '../tin';

const JACKET = '#1d6b3c';

// The jacket is green on every side, so his cap, trousers and blanket tell which.
export default onFoot(
  POSTURES.brace,
  row([0.62, 1.38, 0.1], [0.26, 1.36, 0.17]),
  'line',
  (m) =>
    m.aimed([0.26, 1.4, 0.17], [1, 1.44, 0.08], () => {
      m.paint(OAK).plate(row([-0.3, -0.1], [0, 0], [0.7, 0.03], [0.7, 0.09], [-0.3, 0.07]), 0.07);
      m.paint(IRON).rod([0, 0.1, 0], [0.92, 0.1, 0], 0.028);
      m.paint(GOLD)
        .box([0.05, 0.08, 0], [0.12, 0.08, 0.085])
        .box([0.6, 0.08, 0], [0.04, 0.11, 0.085]);
    }),
  (m, { coat, shine, fashion }) => ({
    coat: JACKET,
    trousers: coat,
    belt: BLACK,
    trunk() {
      m.paint(BLACK).box([-0.25, 0.34, 0], [0.14, 0.28, 0.32]);
      m.paint(coat).rod([-0.26, 0.54, -0.22], [-0.26, 0.54, 0.22], 0.08);
      for (const side of SIDES) {
        m.paint(coat).ball([0, 0.6, 0.25 * side], 0.1, [1, 0.55, 1.1]);
        if (m.fine)
          for (const y of [0.26, 0.36, 0.46]) m.paint(SILVER).ball([0.178, y, 0.07 * side], 0.026);
      }
    },
    head() {
      face(m, true);
      m.paint(coat).spun(row([0.17, 0.08], [fashion ? 0.2 : 0.16, 0.38], [0, 0.381]));
      m.paint(BLACK)
        .spun(row([0.176, 0.06], [0.18, 0.14]))
        .ball([0.13, 0.08, 0], 0.13, [1, 0.15, 1.1]);
      m.paint(shine).ball([0.17, 0.25, 0], 0.05, [0.5, 1, 1]);
      m.paint(JACKET).ball([0.12, 0.47, 0], 0.06, [1, 2, 1]);
    },
  }),
);
