import type { MapSymbol } from '../figures';
import { eyes, FOLKS } from '../medieval';
import { ball, BONE, BRASS, COAT, FLAME, mirrored, rod, shape, TRIM, WHITE } from '../parts';

export default {
  parts(folk) {
    const human = folk === FOLKS.human;
    const [scales, wings] = human ? [COAT, TRIM] : [folk.hide, COAT];
    return [
      shape(
        'M-1.5 4Q-2 10.6 3 11Q5.4 11 6.4 9.4L7.2 10.4L8.2 6.6L4.6 8L5.7 8.6Q1.4 11 1.5 4Z',
        scales,
      ),
      ...mirrored((x) => [
        rod(
          `M${1.6 * x} 3.4L${3.4 * x} 4.4L${3.2 * x} 6.2M${1.6 * x}-2.6L${3 * x}-4.8`,
          scales,
          1.3,
        ),
        shape(
          `M${x}-2L${6.4 * x}-6.6L${14 * x}-3.4Q${11 * x}-2.6 ${12 * x} 1.6Q${8.8 * x} 0 ${7.8 * x} 4Q${5.6 * x} .8 ${x} 2.6Z`,
          wings,
        ),
        rod(
          `M${x}-1.8L${6.4 * x}-6.4L${13.6 * x}-3.5M${11.8 * x} 1.2L${6.4 * x}-6.4L${7.8 * x} 3.5`,
          scales,
          0.5,
        ),
      ]),
      shape('M0-10L-2.2-13L-2.2-15.4L-1-14.2L0-17L1-14.2L2.2-15.4L2.2-13Z', FLAME),
      shape('M0-10L-1-12.8L0-14.4L1-12.8Z', BRASS),
      shape('M-1-7C-.8-4-2.8-3-2.5 1Q-2.2 5.6 0 6Q2.2 5.6 2.5 1C2.8-3 .8-4 1-7Z', scales),
      ...mirrored((x) => [
        shape(`M${0.6 * x}-6.6Q${2.2 * x}-6 ${2.8 * x}-4.4L${1.9 * x}-7.8Z`, BONE),
      ]),
      shape('M0-6Q2.6-6.4 1.9-8.6L1.2-11.2Q0-12-1.2-11.2L-1.9-8.6Q-2.6-6.4 0-6Z', scales),
      ...eyes(-7.8, 2.2, BRASS),
      shape('M0-4.6L.8-3.2L0-1.8L.9-.2L0 1.4L.8 3L0 4.8L-.8 3L0 1.4L-.9-.2L0-1.8L-.8-3.2Z', BRASS),
    ];
  },
  sign: 'M-7 2L-4-4L0 1L4-4L7 2M0-6V7',
  profile: {
    across: 100,
    up: 100,
    parts: [
      shape('M46 56L46 22L24 1Q24 14 8 16Q16 28 4 38Q20 42 24 60Z', TRIM),
      rod('M46 54V22L25 3M9 17L46 22L6 38', COAT, 2),
      shape('M82 24Q94 20 100 36L94 34L96 44Q82 40 80 26Z', FLAME),
      shape('M62 12L54 1L68 8Z', BONE),
      shape(
        'M22 66Q30 52 52 52Q62 44 59 24Q59 7 72 9L88 14V21L76 23L84 31L72 30Q80 54 70 72L72 92L80 99H62L58 80H42L38 92L46 99H26L27 82Q16 96 1 84Q16 86 22 66Z',
        COAT,
      ),
      shape('M71 32Q79 54 69 72L60 76Q70 56 71 32Z', BRASS),
      ball(71, 15, 2.6, WHITE),
    ],
  },
} satisfies MapSymbol;
