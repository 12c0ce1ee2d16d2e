import type { MapSymbol } from '../figures';
import { ball, BLADE, COAT, MAIL, OAK, rod, shape, TRIM, WHITE, WOOD } from '../parts';
import { ARM } from '../profiles';

export default {
  parts: ({ arms, head }) => [
    rod('M-5 3L-5.4-2L-1-6M5 3L5.4-1L1-2.6', arms, 2.4),
    rod('M-4.2 3.6H4.2', COAT, 5.6),
    rod('M-8-8.4L0-4.6L8-8.4', WHITE, 0.2),
    rod('M0-1V-13', WOOD, 2.4),
    rod('M-8-8.4Q0-14.4 8-8.4', BLADE, 1.7),
    shape('M-1.7-13.6L0-18L1.7-13.6Z', BLADE),
    ...head(3, 3.3, [ball(0, 3, 4.5, MAIL), ball(0, 3, 2.5, BLADE)]),
  ],
  sign: 'M-6 0Q0-7 6 0M0-6V6',
  gear: [
    shape('M9 13L16 9Q17 1 24 1T32 9L39 13Z', MAIL),
    shape('M36 52H48V95H36Z', TRIM),
    rod('M22 30H48', OAK, 3.5),
    rod('M37 18Q51 30 37 42', WOOD, 2),
    ARM,
  ],
} satisfies MapSymbol;
