import { type Girth, mixed, type Mould, type Paint, row, SIDES, type XY } from '../../mould';
import { fire } from '../arms';
import { bellyRolls, foot, roaringHead, spikes } from '../beasts';
import { folkOf } from '../medieval';
import { BONE, GOLD, HUGE, type Model, SCARLET, SPARK, WHITE } from '../paints';

const SPINE: Girth[] = row(
  [-0.1, 0.3, 1.36, 0.05],
  [-0.85, 0.24, 1.1, 0.12],
  [-1.28, 0.42, 0.4, 0.21],
  [-0.98, 0.85, 0, 0.36],
  [-0.4, 1.15, 0, 0.54],
  [0.22, 1.42, 0, 0.54],
  [0.5, 2.05, 0, 0.35],
  [0.38, 2.65, 0, 0.27],
  [0.5, 3.15, 0, 0.25],
);
const WRIST: XY = [0.3, 1.25];
const FINGERS: XY[] = row([-0.1, 2.6], [-1, 2.1], [-1.45, 1.2], [-1.05, 0.05]);

/** Skin that sags between the fingers. */
const WING: XY[] = [
  [0.1, 0],
  WRIST,
  ...FINGERS.flatMap(([x, y], nth): XY[] => {
    const next = FINGERS[nth + 1];
    if (!next) return [[x, y]];
    return [0, 0.2, 0.4, 0.6, 0.8].map((share) => {
      const [edgeX, edgeY] = [x + (next[0] - x) * share, y + (next[1] - y) * share];
      const sag = 0.85 * share * (1 - share);
      return [edgeX + (WRIST[0] - edgeX) * sag, edgeY + (WRIST[1] - edgeY) * sag];
    });
  }),
];

function wing(m: Mould, skin: Paint, bone: Paint) {
  m.paint(skin).plate(WING, 0.04);
  m.paint(bone).limb(row([0.1, 0, 0], [...WRIST, 0]), 0.15, 0.1);
  for (const tip of FINGERS) m.rod([...WRIST, 0], [...tip, 0], 0.07, 0.03);
  m.paint(WHITE).rod([...WRIST, 0], [0.6, 1.5, 0], 0.08, 0);
}

export default {
  base: HUGE,
  prow: true,
  build(m, livery) {
    const { coat, deep } = livery;
    const folk = folkOf(livery);
    const { back, belly, wings, eyes } = {
      human: {
        back: coat,
        belly: '#ffd76a',
        wings: mixed(coat, livery.shine, 0.55),
        eyes: '#fff08a',
      },
      fell: { back: '#453a55', belly: coat, wings: coat, eyes: SCARLET },
      undead: { back: BONE, belly: '#6f6a62', wings: coat, eyes: SPARK },
    }[folk];
    const trim = folk === 'human' ? deep : coat;

    m.paint(back).curve(SPINE);
    bellyRolls(m.paint(belly), SPINE, [0.52, 0.95, 14]);
    spikes(m.paint(folk === 'human' ? GOLD : coat), SPINE, [0.06, 0.97, 19], 0.27);
    m.paint(trim).plate(row([0, 0], [-0.1, 0.24], [0.5, 0], [-0.1, -0.24]), 0.08, {
      at: [-0.12, 0.3, 1.36],
      roll: 50,
      pitch: 15,
    });

    m.within({ at: [0.6, 3.25, 0], pitch: -6, size: 1.15 }, () => {
      roaringHead(m, { back, belly, brows: trim, eyes });
      for (const side of SIDES) {
        m.paint(BONE).curve(
          row(
            [-0.05, 0.2, 0.15 * side, 0.09],
            [-0.3, 0.38, 0.24 * side, 0.065],
            [-0.4, 0.68, 0.26 * side, 0.01],
          ),
        );
        m.paint(trim).rod([-0.08, 0, 0.24 * side], [-0.42, 0.06, 0.48 * side], 0.11, 0);
      }
      m.within({ at: [0.42, -0.27, 0], pitch: -24, size: 1.05 }, () =>
        fire(m, folk === 'undead' ? [SPARK, WHITE] : undefined),
      );
    });

    for (const side of SIDES) {
      const z = 0.56 * side;
      m.paint(back).curve(
        row(
          [-0.6, 1, 0.65 * z, 0.36],
          [-0.32, 0.66, 1.1 * z, 0.25],
          [-0.6, 0.4, 1.1 * z, 0.15],
          [-0.52, 0.22, 1.1 * z, 0.14],
        ),
      );
      m.curve(row([0.3, 1.3, 0.65 * z, 0.27], [0.36, 0.8, z, 0.18], [0.62, 0.22, z, 0.14]));
      foot(m, [-0.5, 0.19, 1.1 * z], 0.38, back);
      foot(m, [0.62, 0.19, z], 0.38, back);
      m.within({ at: [0, 1.7, 0.32 * side], roll: 38 * side, turn: 14 * side, size: 1.12 }, () =>
        wing(m, wings, back),
      );
    }
  },
} satisfies Model;
