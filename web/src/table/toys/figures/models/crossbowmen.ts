import { type Mould, row, SIDES, type XY } from '../../mould';
import { POSTURES } from '../body';
import { onFoot, warrior } from '../medieval';
import { GOLD, IRON, LEATHER, OAK, SCARLET, SILVER, WHITE, WOOD } from '../paints';

const PAVISE: XY[] = row(
  [-0.26, 0],
  [0.26, 0],
  [0.29, 0.82],
  [0.15, 0.96],
  [-0.15, 0.96],
  [-0.29, 0.82],
);

function crossbow(m: Mould) {
  m.paint(OAK).plate(
    row([-0.24, -0.08], [0.1, -0.02], [0.7, 0], [0.7, 0.08], [-0.24, 0.07]),
    0.085,
  );
  m.paint(WOOD).curve(
    row(
      [0.4, 0.06, -0.5, 0.028],
      [0.58, 0.06, -0.27, 0.045],
      [0.64, 0.06, 0, 0.055],
      [0.58, 0.06, 0.27, 0.045],
      [0.4, 0.06, 0.5, 0.028],
    ),
  );
  for (const side of SIDES) m.paint(WHITE).rod([0.4, 0.07, 0.5 * side], [0.12, 0.1, 0], 0.014);
  m.paint(IRON).rod([0.12, 0.11, 0], [0.76, 0.11, 0], 0.02);
  m.paint(SILVER).rod([0.74, 0.11, 0], [0.92, 0.11, 0], 0.055, 0);
}

export default onFoot('helmet', crossbow, (m, livery) => {
  warrior(m, livery, POSTURES.brace, row([0.58, 1.34, 0.1], [0.26, 1.34, 0.17]), 'helmet');
  m.aimed([0.24, 1.38, 0.16], [1, 1.52, 0.08], () => m.within({ roll: 10 }, () => crossbow(m)));
  m.paint(LEATHER).rod([-0.1, 0.6, 0.32], [-0.2, 0.96, 0.28], 0.08);
  m.paint(SCARLET).rod([-0.2, 0.96, 0.28], [-0.24, 1.1, 0.27], 0.04, 0.08);
  // He shoots over a tall shield, which stands on the ground.
  m.within({ at: [0.5, 0.08, -0.1], turn: 100, roll: -6 }, () => {
    m.paint(GOLD).plate(PAVISE, 0.04, { size: [1.12, 1.04, 1] });
    m.paint(livery.coat).plate(PAVISE, 0.07);
    m.paint(WHITE).box([0, 0.48, 0], [0.15, 0.95, 0.11]);
  });
});
