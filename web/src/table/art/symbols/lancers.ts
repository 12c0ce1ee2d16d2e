import type { MapSymbol } from '../figures';
import { BLADE, BRASS, COAT, rod, shape, WHITE, WOOD } from '../parts';
import { riderOn } from '../profiles';
import { horse, rider } from '../tin';

export default {
  parts: [
    ...horse('#e6bd7c'),
    shape('M5.2-15H12.4L9-12.4H5.2Z', COAT),
    shape('M5.2-12.4H9L12.4-9.8H5.2Z', WHITE),
    rod('M5.2 8V-16', WOOD, 0.9),
    shape('M4.2-16L5.2-19.4L6.2-16Z', BLADE),
    ...rider('M-4 1L-1.6-3M4 1L5.2-1.5'),
    shape('M0-2.6L3.6 1L0 4.6L-3.6 1Z', BRASS),
    shape('M0-1.3L2.3 1L0 3.3L-2.3 1Z', COAT),
  ],
  ...riderOn('#e6bd7c', [
    shape('M27 13L29 7L23 1H43L37 7L40 13Z', COAT),
    shape('M55 6H74L66 11L73 17H53Z', WHITE),
    rod('M39 66L55 2', WOOD, 2),
  ]),
} satisfies MapSymbol;
