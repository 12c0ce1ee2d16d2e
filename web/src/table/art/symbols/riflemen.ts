import type { MapSymbol } from '../figures';
import { ball, BLACK, COAT, MAIL, rod, TRIM, WOOD } from '../parts';
import { ARM, RIFLE, SHAKO } from '../profiles';

const JACKET = '#2b8a4e';

export default {
  parts: [
    rod('M-3.4 6.2H3.4', COAT, 3),
    rod('M-5.5 0L-3.5-6L2.5-9.5M6 1L7-3L3.5-5', JACKET, 2.8),
    rod('M-5 1.5H5', JACKET, 6),
    rod('M3-9L2.6-17.5', MAIL, 1.1),
    rod('M3.4-1L2.9-11', WOOD, 1.9),
    ball(0, -1.2, 2.8, BLACK),
    ball(0, 0.8, 3.5, COAT),
    ball(0, -1, 1.2, TRIM),
  ],
  gear: [rod('M22 33V46', JACKET, 20), { ...SHAKO, paint: COAT }, RIFLE, { ...ARM, paint: JACKET }],
} satisfies MapSymbol;
