import type { MapSymbol } from '../figures';
import { BLADE, COAT, MAIL, rod, shape, WOOD } from '../parts';
import { ARM } from '../profiles';

export default {
  parts: ({ arms, head }) => [
    rod('M-4.6 2L-3.4-4L3.4-6.6M5 3.6L7.4 3L4.6 0', arms, 2.6),
    rod('M-4.4 2.6L4.4 3.8', COAT, 5.8),
    rod('M4.8 11L3.2-17', WOOD, 1.4),
    rod('M3.3-14.4V-15.6', COAT, 2.8),
    shape('M3.2-16.6L1.2-19L2.8-25L4.9-19.2Z', BLADE),
    ...head(2.8, 3.3, [
      shape('M-.6-3Q7.4 2.8-.6 8.6Q-8.6 2.8-.6-3Z', MAIL),
      rod('M-.6 0V5.6', BLADE, 1),
    ]),
  ],
  sign: 'M0 7V-6M-3.5-2L0-6.5L3.5-2',
  gear: [
    shape('M9 13Q16 11 17 5Q24-2 31 5Q32 11 39 13Z', MAIL),
    rod('M20 94L44 12', WOOD, 2),
    shape('M41 13L47 0L47 15Z', BLADE),
    ARM,
  ],
} satisfies MapSymbol;
