import type { MapSymbol } from '../figures';
import {
  ball,
  BLACK,
  BRASS,
  COAT,
  DEEP,
  limb,
  MAIL,
  rod,
  SCARLET,
  shape,
  steel,
  WHITE,
} from '../parts';
import { helmet } from '../plastic';
import { HELMET } from '../profiles';

export default {
  parts: [
    limb('M-5.5-1L-7-6L-7.6-11M5.5-1L8.4-4L5-5'),
    shape('M-5.4 2H5.4V10.6H-5.4Z', '#7d858a'),
    ball(-2.4, 7.4, 1.6, BRASS),
    ball(1.8, 7.4, 1.6, WHITE),
    limb('M-4.6-.6H4.6', 5.4),
    helmet(-0.4, -1.6),
    steel('M4.6-.6V-5.6', 2.2),
    rod('M4.6 5L12.6-6', MAIL, 0.8),
    ball(12.6, -6, 1.4, SCARLET),
    rod('M10.6-9.4Q14.6-10.6 16.4-6.8M10.4-12.6Q17-14.4 19.4-7.8', BRASS, 0.9),
  ],
  gear: [
    rod('M5 26V3', MAIL, 1),
    ball(5, 3, 2.4, SCARLET),
    shape('M1 25H15V54H1Z', DEEP),
    ball(8, 33, 3, BRASS),
    HELMET,
    rod('M21 33L34 37L29 24', COAT, 7),
    rod('M23 16L30 23', BLACK, 4),
  ],
} satisfies MapSymbol;
