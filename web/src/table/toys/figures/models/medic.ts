import { type Mould, row, type Transform } from '../../mould';
import { SCARLET, WHITE } from '../paints';
import { soldier } from '../plastic';

/** A first-aid box, with a cross on each face. */
const firstAid = (m: Mould, frame: Transform) =>
  m.within(frame, () => {
    m.paint(SCARLET).box([0, 0, 0], [0.46, 0.38, 0.16]);
    m.paint(WHITE).box([0, 0, 0], [0.28, 0.09, 0.18]).box([0, 0, 0], [0.09, 0.28, 0.18]);
  });

export default soldier({
  posture: { hips: [0, 0.86, 0], feet: row([0.3, 0.1, -0.11], [-0.34, 0.12, 0.11]), lean: 7 },
  hands: row([0.56, 1.44, -0.24], [0.04, 0.96, 0.42]),
  carries(m) {
    m.hoop(0.09, 0.022, { at: [0.04, 0.86, 0.42], turn: 25 });
    firstAid(m, { at: [0.04, 0.66, 0.42], turn: 25 });
    // A bottle of medicine.
    m.paint(WHITE).spun(row([0, 0], [0.085, 0], [0.085, 0.17], [0.035, 0.23]), {
      at: [0.58, 1.5, -0.24],
    });
    m.paint(SCARLET).rod([0.58, 1.72, -0.24], [0.58, 1.79, -0.24], 0.045);
  },
  lying: (m) => firstAid(m, { at: [0.94, 0.27, 0.1], turn: 90 }),
  wears: (m) => firstAid(m, { at: [-0.25, 0.36, 0], turn: 90, size: 0.9 }),
  crest(m, { fashion }) {
    const dome = fashion
      ? row([0.2, 0.055], [0.17, 0.145], [0.095, 0.21], [0, 0.225])
      : row([0.215, 0.02], [0.2, 0.115], [0.127, 0.21], [0, 0.24]);
    m.paint(WHITE).spun(dome, { at: [-0.01, 0.07, 0], pitch: 7 });
  },
});
