import type { MapSymbol } from '../figures';
import { ball, BRASS, COAT, DEEP, FLAME, limb, mirrored, rod, shape, steel } from '../parts';
import { helmet, shoulders } from '../plastic';
import { HELMET } from '../profiles';

export default {
  parts: [
    steel('M4 7Q11 6 4.4-1', 1.2),
    limb('M-5.5 0L-4-5L2.6-7.4M6 1L7-2L4-3.4'),
    shoulders,
    ...mirrored((x) => [ball(2.9 * x, 6.6, 3, FLAME), ball(2.9 * x, 6.6, 1, BRASS)]),
    shape('M3.2-9Q-2.4-13-1.6-18.6L.6-16.6Q.8-21 4-23.6Q4-20 6-17.4L8-19.6Q9-13 3.2-9Z', FLAME),
    shape('M3.2-9.6Q.2-13.6 3.4-18Q6.2-13.6 3.2-9.6Z', BRASS),
    steel('M3.6-1.6L3.2-9', 2),
    helmet(-0.6, 0.4),
  ],
  gear: [
    rod('M7 30V50', FLAME, 11),
    HELMET,
    shape('M37 42Q33 30 41 24L43 29L48 16Q54 36 37 42Z', FLAME),
    rod('M20 52L38 41', DEEP, 4),
    rod('M21 31L21 44L30 46', COAT, 7),
  ],
} satisfies MapSymbol;
