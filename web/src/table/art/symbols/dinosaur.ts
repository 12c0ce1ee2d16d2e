import type { MapSymbol } from '../figures';
import {
  ball,
  BLACK,
  COAT,
  DEEP,
  limb,
  mirrored,
  PLASTIC,
  rod,
  shape,
  SHINE,
  TRIM,
  WHITE,
} from '../parts';

export default {
  parts: [
    ...mirrored((x) => [
      shape(
        `M${4 * x} 1L${3.9 * x}-3L${5.1 * x}-1.6L${6.2 * x}-3.8L${6.7 * x}-1.4L${8.4 * x}-2.2L${6.6 * x} 2Z`,
        WHITE,
      ),
      limb(`M${3.4 * x} 3.4L${5.4 * x} 1.2`, 3.4),
      limb(`M${2.4 * x}-2.6L${4.2 * x}-4L${3.9 * x}-5.4`, 1),
      shape(
        `M${2.6 * x}-8L${3.9 * x}-8.8L${2.6 * x}-9.6L${3.7 * x}-10.4L${2.4 * x}-11.1L${3.1 * x}-12.3L${1.6 * x}-12.3L${1.2 * x}-13.7L0-12.4Z`,
        WHITE,
      ),
    ]),
    shape('M-2-5Q-4.4-1-3.6 3Q-3 8 0 10.6Q4 13.6 9.4 10Q4 10.6 2.8 7.4Q4.8 0 2-5Z', PLASTIC),
    shape(
      'M0-3.4L1.1-2L0-.6L1.3 1L0 2.6L1.2 4L.2 5.6L1.4 6.6L1 8.4L-.7 7L.2 5.6L-1.2 4.2L0 2.6L-1.3 1L0-.6L-1.1-2Z',
      DEEP,
    ),
    shape(
      'M0-3.6Q3.8-3.8 3.2-7.2L2.4-11.4Q2.2-12.6 0-12.6T-2.4-11.4L-3.2-7.2Q-3.8-3.8 0-3.6Z',
      SHINE,
    ),
    ...mirrored((x) => [
      ball(2 * x, -7, 1.15, WHITE),
      ball(2 * x, -7.3, 0.35, BLACK),
      ball(0.9 * x, -11.3, 0.15, BLACK),
    ]),
  ],
  profile: {
    across: 54,
    up: 100,
    parts: [
      shape(
        'M21 8L14 11L19 16L12 21L18 26L10 32L16 37L8 44L13 48L5 56L11 60L4 68L11 72L26 40Z',
        DEEP,
      ),
      shape('M32 14H50L45 26Z', '#8f1d2c'),
      shape('M37 14l2 5l2-5l2 5l2-5l2 5l2-5l2 4l1-4Z', WHITE),
      shape(
        'M19 12Q20 1 31 1Q36 1 39 4H49Q54 5 53 14L33 16L48 24Q48 29 43 28L35 26Q46 50 41 68Q37 80 24 82Q16 96 0 97Q10 88 10 70Q10 54 17 38Z',
        COAT,
      ),
      shape('M34 29Q45 50 40 68L35 74Q30 52 34 29Z', TRIM),
      shape('M16 66Q18 56 28 59Q40 66 34 80L32 91L44 95V99H21L23 82Q15 76 16 66Z', COAT),
      rod('M30 39L38 45L46 41', COAT, 4),
      ball(32, 8, 3.2, WHITE),
      ball(33, 8, 1, BLACK),
    ],
  },
} satisfies MapSymbol;
