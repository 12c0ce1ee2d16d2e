// The books' figures from the side.

import {
  ball,
  BLACK,
  BLADE,
  BRASS,
  COAT,
  DEEP,
  FLAME,
  MAIL,
  OAK,
  rod,
  shape,
  TRIM,
  WHITE,
  WOOD,
} from './parts';
import { ARM, HELMET, RIFLE, riderOn, SHAKO, type SideView, wheel } from './profiles';

const [BAY, SCALES] = ['#c47f3e', '#7fae3c'];
const SWORD = rod('M38 31L46 3', BLADE, 3);
const COCKED = shape('M8 12Q18 9 20 1H28Q30 9 40 12Z', BLACK);

const horseman = (hide: string, hat: string) =>
  riderOn(hide, [shape('M26 15Q25 1 33 1Q40 3 40 14Z', hat), rod('M47 34L56 4', BLADE, 2.5)]);

const cart = (load: string, paint: string): SideView => ({
  profile: {
    across: 150,
    up: 100,
    parts: [
      rod('M100 66L95 96M106 68L109 96M124 68V96M128 66L138 76L135 88', BAY, 5),
      rod('M103 60H125M128 55L135 34L146 44', BAY, 13),
      rod('M132 30L123 49', BLACK, 3),
      rod('M70 66L120 60', WOOD, 3),
      shape(load, paint),
      shape('M3 46H86L82 72H7Z', COAT),
      ...wheel(22, 80, 19),
      ...wheel(68, 80, 19),
    ],
  },
});

export const BOOK_SIDE_VIEWS: Record<string, SideView> = {
  bazooka: { gear: [HELMET, rod('M4 27L42 22', DEEP, 8), shape('M42 17L50 21L43 27Z', TRIM), ARM] },
  mortar: { gear: [HELMET, rod('M43 62L47 94', DEEP, 2), rod('M24 91L44 50', DEEP, 9), ARM] },
  grenadier: { gear: [HELMET, rod('M20 31L8 26L6 14', COAT, 7), ball(6, 8, 5.5, DEEP)] },
  infantryman: { gear: [SHAKO, RIFLE, ARM] },
  'foot-officer': { gear: [COCKED, SWORD, ARM] },
  drummer: {
    gear: [SHAKO, shape('M30 46H49V66H30Z', WHITE), rod('M30 46H49M30 66H49', BRASS, 2), ARM],
  },
  'standard-bearer': {
    gear: [SHAKO, shape('M38 1H50V22H38Z', TRIM), rod('M38 2V70', WOOD, 2), ARM],
  },
  'gun-crew': { gear: [SHAKO, rod('M12 66L44 22', WOOD, 2), rod('M43 23L46 18', WHITE, 6), ARM] },
  archer: {
    gear: [shape('M11 12L20 1L38 12Z', DEEP), rod('M36 6V60M36 6Q58 33 36 60', WOOD, 1.5), ARM],
  },
  infantry: {
    gear: [
      shape('M14 13Q15 5 24 0Q33 5 34 13Z', MAIL),
      SWORD,
      ARM,
      ball(24, 46, 13, TRIM),
      ball(24, 46, 4, BRASS),
    ],
  },
  wizard: {
    gear: [
      shape('M13 50H32L42 94H3Z', COAT),
      shape('M9 13L19 9L22 0L29 9L39 13Z', DEEP),
      shape('M22 20H32L30 40Z', WHITE),
      rod('M42 14V94', OAK, 3),
      ball(42, 10, 6, '#aef3ff'),
      ARM,
    ],
  },
  trooper: horseman(BAY, BRASS),
  'mounted-officer': horseman('#6b636b', BLACK),
  staff: horseman(WHITE, BLACK),
  cavalry: horseman(BAY, MAIL),
  knight: horseman(COAT, MAIL),
  hero: horseman(WHITE, BRASS),
  limber: cart('M12 46V14Q44 -10 76 14V46Z', DEEP),
  wagon: cart('M6 46L2 2Q44 12 87 2L83 46Z', WHITE),
  gun: {
    profile: {
      across: 170,
      up: 100,
      parts: [
        shape('M46 26Q44 12 60 12L166 2L168 20L62 42Q48 42 46 26Z', BRASS),
        shape('M2 99V86L82 30H116V56L24 99Z', COAT),
        ...wheel(98, 62, 37),
      ],
    },
  },
  engine: {
    profile: {
      across: 150,
      up: 100,
      parts: [
        ball(18, 13, 12, '#a9abae'),
        rod('M84 72L22 28', WOOD, 7),
        shape('M2 16H36Q32 34 19 34T2 16Z', OAK),
        rod('M10 74H142M96 74V10L134 74', WOOD, 9),
        ball(96, 12, 11, COAT),
        ...wheel(34, 80, 19),
        ...wheel(118, 80, 19),
      ],
    },
  },
  monster: {
    profile: {
      across: 90,
      up: 100,
      parts: [
        shape('M28 66Q14 86 2 72Q4 98 36 88Z', SCALES),
        shape('M72 22Q84 16 90 28Q80 34 72 26Z', FLAME),
        shape('M50 10L44 0L57 7Z', BRASS),
        shape(
          'M24 76Q24 54 44 46Q50 34 48 18Q50 4 62 8L78 13V20L66 23L74 30L62 30Q70 62 54 82L62 99H32L36 90Q24 88 24 76Z',
          SCALES,
        ),
        shape('M42 54L34 18L6 8Q14 20 4 32Q18 36 14 50Q28 50 30 64Z', COAT),
        ball(61, 14, 2.5, WHITE),
      ],
    },
  },
};
