import type { MapSymbol } from '../figures';
import { ball, DEEP, limb, rod, shape, SHINE, STEEL, steel, TRIM } from '../parts';
import { helmet, shoulders } from '../plastic';
import { ARM, HELMET } from '../profiles';

const LENS = '#8cf0ff';

export default {
  parts: [
    shape(
      'M-6 0L-10 3L-7 4.2L-9 8.6L-4.8 7.4L-4 12L-1 8.8L1.6 12.6L3.4 8.4L7.6 10L6.6 5.6L10 4L6 0Z',
      SHINE,
    ),
    limb('M-5.5 0L-3.5-6L2.5-10M6 1L7-3L3.5-5'),
    shoulders,
    steel('M3-9V-22', 1.1),
    steel('M3-19.6V-22.4', 2),
    rod('M3-1V-13', '#b5733a', 2),
    steel('M3-4.4V-9.6', 2.8),
    ball(3, -10.2, 1.7, LENS),
    helmet(-0.6, 0.6),
    shape('M-.6.6q-3.4-1-3-4q3 .6 3 4q1-3.4 4-2.6q-.8 3-4 2.6q2.2 2.6 0 5q-2.2-2.4 0-5Z', DEEP),
  ],
  gear: [
    shape('M16 24L2 36L7 39L0 50L7 51L2 64L10 61L12 70L18 58Z', TRIM),
    HELMET,
    shape('M20 5L8 2L15 10Z', TRIM),
    rod('M20 28H49', DEEP, 3),
    rod('M30 22H39', STEEL, 4),
    ARM,
  ],
} satisfies MapSymbol;
