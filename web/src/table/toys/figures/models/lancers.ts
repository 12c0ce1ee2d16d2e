import { row, type XY } from '../../mould';
import { wielded } from '../arms';
import { face } from '../body';
import { BLACK, GOLD, SILVER, WHITE, WOOD } from '../paints';
import { onHorse } from '../tin';

/** Half of a swallow-tailed pennon, from its middle line. */
const TAIL: XY[] = row([0, 0], [0.2, 0], [0.2, 0.9], [0, 0.5]);

export default onHorse(
  { hide: '#d9a760', mane: WHITE },
  [0.26, 1.16, 0.4],
  'crested',
  (m, hand, { coat }) =>
    wielded(m, hand, [0.56, 2.2, 0.48], () => {
      m.paint(WOOD).rod([-0.8, 0, 0], [1.8, 0, 0], 0.032);
      m.paint(SILVER).rod([1.78, 0, 0], [2.12, 0, 0], 0.07, 0);
      m.paint(coat).plate(TAIL, 0.03, { at: [1.54, 0, 0] });
      m.paint(WHITE).plate(TAIL, 0.03, { at: [1.54, 0, 0], turn: 180 });
    }),
  (m, { coat, fashion }) => ({
    // A lancer's cap has a square top.
    head() {
      face(m, true);
      m.paint(BLACK)
        .ball([-0.01, 0.09, 0], 0.18, [1, 0.8, 1])
        .ball([0.13, 0.08, 0], 0.13, [1, 0.15, 1.1]);
      m.paint(GOLD).rod([0, 0.18, 0], [0, 0.25, 0], 0.14, 0.12);
      m.paint(coat).rod([0, 0.22, 0], [0, 0.42, 0], 0.11, 0.29, 4);
      m.paint(GOLD).rod([0, 0.385, 0], [0, 0.41, 0], 0.3, 0.3, 4);
      m.paint(fashion ? BLACK : WHITE).ball([0.1, 0.54, -0.12], 0.06, [1, 2.2, 1]);
    },
  }),
);
