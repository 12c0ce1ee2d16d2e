import type { MapSymbol } from '../figures';
import { ball, BLACK, BLADE, COAT, OAK, rod, shape, SKIN, WOOD } from '../parts';

const GINGER = '#d9691f';

export default {
  parts: ({ skin, head }) => [
    rod('M-3.4 0V-5.6M3.4 3V6.8', WOOD, 3),
    ball(0, -0.4, 5.4, COAT),
    rod('M-6 1.6L-8.6-1L-7.6-4.6M6 1.6L8.8 0L8-3', skin, 2.8),
    shape('M7.4-1L6.4-11.4Q8.8-15 11.4-11.2L8.8-1Z', OAK),
    shape(
      'M6.5-11L4.8-10.4L6.6-9.4ZM11.2-10.8L12.8-9.8L10.9-9.2ZM8.1-13L9-14.8L9.7-12.9ZM8.2-9.4L8.8-11L9.5-9.4Z',
      BLADE,
    ),
    ball(-7.5, -5, 2, skin),
    ball(8, -3.2, 2, skin),
    rod('M-4.4 2H4.4', COAT, 5.6),
    ...head(0.6, 3, [
      shape('M-3.2 0L-3-4.4L-1.6-3.8L0-7L1.6-3.8L3-4.4L3.2 0Z', GINGER),
      ball(0, -2.7, 1, skin),
      rod('M-3 .6H3', skin, 1.3),
      ball(0, 0.4, 3, skin),
      shape('M-2.9.6L-1.6 1L-1-.8L0 .4L1-.8L1.6 1L2.9.6Q2.8 3.8 0 3.8T-2.9.6Z', GINGER),
    ]),
  ],
  sign: 'M-4 6L2-2M1-4.5L4-1.5L5-5.5Z',
  profile: {
    across: 54,
    up: 100,
    parts: [
      rod('M20 66L14 90M32 66L37 90', SKIN, 11),
      rod('M11 94H18M35 94H45', WOOD, 9),
      shape(
        'M12 30Q24 20 36 28Q50 44 42 60L44 74L37 70L32 76L26 70L20 76L15 70L8 74Q6 46 12 30Z',
        COAT,
      ),
      rod('M10 58H41', OAK, 4),
      ball(27, 14, 11, SKIN),
      shape('M16 16L14 4L20 5L23 0L27 3L33 1L34 7Q22 6 22 16L38 19L37 36Q20 32 16 16Z', GINGER),
      ball(32, 11, 1.2, BLACK),
      shape('M44 46L42 10Q48 2 54 10L48 46Z', OAK),
      rod('M21 34L28 47L45 41', SKIN, 8),
    ],
  },
} satisfies MapSymbol;
