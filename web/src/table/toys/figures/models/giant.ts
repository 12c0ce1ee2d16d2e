import { type Mould, row, SIDES, type XYZ } from '../../mould';
import { wielded } from '../arms';
import { body, type Posture } from '../body';
import { folkOf, HEADS, SKINS } from '../medieval';
import {
  BIG,
  BLACK,
  BONE,
  GOLD,
  LEATHER,
  type Model,
  OAK,
  SILVER,
  SKIN,
  WHITE,
  WOOD,
} from '../paints';

const GINGER = '#c4561c';
const STOMP: Posture = {
  hips: [-0.02, 0.8, 0],
  feet: row([0.1, 0.02, -0.2], [-0.14, 0.02, 0.21]),
  lean: 5,
  twist: 12,
};
const HANDS: [XYZ, XYZ] = row([0.26, 0.98, -0.46], [0.04, 1.5, 0.54]);

function shaggyHead(m: Mould) {
  m.ball([0, 0, 0], 0.175);
  for (const side of SIDES) {
    m.paint(SKIN).ball([0, 0, 0.18 * side], 0.055, [0.6, 1.2, 1]);
    m.paint(WHITE).ball([0.14, 0.045, 0.062 * side], 0.04);
    m.rod([0.195, -0.115, 0.035 * side], [0.205, -0.055, 0.04 * side], 0.018, 0.008);
    m.paint(BLACK).ball([0.172, 0.045, 0.064 * side], 0.019);
    m.paint(GINGER).rod([0.165, 0.08, 0.015 * side], [0.125, 0.115, 0.12 * side], 0.022);
    m.ball([0.06, -0.09, 0.1 * side], 0.095).rod(
      [0.1, -0.16, 0.07 * side],
      [0.2, -0.34, 0.09 * side],
      0.08,
      0,
    );
  }
  m.ball([0.09, -0.15, 0], 0.125).rod([0.12, -0.18, 0], [0.25, -0.42, 0], 0.09, 0);
  m.ball([-0.05, 0.03, 0], 0.17);
  for (const roll of [-40, 0, 40])
    m.within({ roll }, () => m.rod([0, 0.12, 0], [0.03, 0.27, 0], 0.07, 0));
  m.paint('#5a1620').ball([0.175, -0.09, 0], 0.06, [0.55, 0.55, 1.2]);
  m.paint('#ee9a80').ball([0.18, -0.005, 0], 0.052);
}

function club(m: Mould) {
  m.paint(OAK).curve(row([-0.16, 0, 0, 0.045], [0.25, 0, 0, 0.065], [0.72, 0, 0, 0.15]));
  for (let spike = 0; spike < 9; spike++) {
    const x = 0.46 + 0.04 * spike;
    m.paint(SILVER).within({ roll: 137 * spike }, () => m.rod([x, 0.06, 0], [x, 0.25, 0], 0.05, 0));
  }
}

export default {
  base: BIG,
  prow: true,
  build(m, livery) {
    const { coat, deep } = livery;
    const folk = folkOf(livery);
    const [skin, bony] = [SKINS[folk], folk === 'undead'];
    m.within({ at: [0, 0.1, 0], size: 2.35 }, () => {
      body(m, STOMP, HANDS, {
        ...{ coat: bony ? deep : coat, sleeves: skin, trousers: skin, skin, belt: LEATHER },
        boots: bony ? BONE : WOOD,
        girth: bony ? 0.7 : 1.35,
        trunk() {
          m.paint(coat).spun(row([0.33, -0.2], [bony ? 0.15 : 0.29, 0.12]), {
            size: [0.95, 1, 1.12],
          });
          for (let turn = 0; turn < 360; turn += 30)
            m.within({ turn }, () => m.rod([0.28, -0.16, 0], [0.32, -0.34, 0], 0.075, 0, 4));
          if (bony) {
            for (const y of [0.24, 0.33, 0.42, 0.51])
              m.paint(BONE).hoop(0.2, 0.028, { at: [0, y, 0], roll: 90 });
            return;
          }
          m.ball([0.05, 0.24, 0], 0.29, [1, 0.95, 1.05]);
          m.paint(LEATHER).hoop(0.3, 0.04, { at: [0.03, 0.12, 0], roll: 90, size: [1, 1.05, 1.4] });
          m.paint(GOLD).box([0.36, 0.12, 0], [0.04, 0.14, 0.16]);
          m.paint(deep).box([-0.25, 0.38, 0.06], [0.04, 0.14, 0.14], { roll: 20 });
        },
        head: () =>
          m.within({ at: [0.05, 0.03, 0], size: 1.25 }, () =>
            (folk === 'human' ? shaggyHead : HEADS[folk])(m),
          ),
      });
      for (const hand of HANDS) m.paint(skin).ball(hand, 0.125);
      wielded(m, HANDS[1], [-0.3, 2.3, 0.66], () => club(m));
    });
  },
} satisfies Model;
