import { row } from '../../mould';
import { wielded } from '../arms';
import { POSTURES } from '../body';
import { onFoot, warrior } from '../medieval';
import { type Build, GOLD, SILVER, WOOD } from '../paints';

const pike: Build = (m, { coat }) => {
  m.paint(WOOD).rod([-0.9, 0, 0], [2.2, 0, 0], 0.036);
  m.paint(coat).rod([1.9, 0, 0], [2.14, 0, 0], 0.1, 0.045);
  m.paint(GOLD).ball([2.17, 0, 0], 0.06);
  m.paint(SILVER)
    .rod([2.18, 0, 0], [2.32, 0, 0], 0.03, 0.09, 4)
    .rod([2.32, 0, 0], [2.72, 0, 0], 0.09, 0, 4);
};

export default onFoot(
  'helmet',
  (m, livery) => m.within({ at: [-0.7, 0, 0], size: [0.7, 1, 1] }, () => pike(m, livery)),
  (m, livery) => {
    const [upper, lower] = row([0.36, 1.38, 0.16], [0.1, 0.92, 0.26]);
    warrior(m, livery, { ...POSTURES.brace, lean: 10, twist: 45 }, [upper, lower], 'helmet');
    wielded(m, lower, upper, () => pike(m, livery));
  },
);
