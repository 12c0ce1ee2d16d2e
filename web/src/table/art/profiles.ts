// Toy soldiers from the side, each filling a box whose top left corner is the origin.

import { circle } from '../svg';
import { ball, BLACK, BRASS, COAT, DEEP, type Part, rod, shape, SKIN, TRIM, WOOD } from './parts';

export type Profile = { across: number; up: number; parts: Part[] };

/** How a picture looks from the side, facing right. With none of these it is a man with a rifle. */
export type SideView = {
  /** For a man on foot: what he wears and carries, in a box that is 50 by 100. */
  gear?: Part[];
  /** For anything else. It cannot lie prone, and is dug in instead. */
  profile?: Profile;
  /** It is a man on a horse, who can get off. */
  rides?: boolean;
};

const limb = (d: string, width: number): Part => ({ d, paint: COAT, width });
const rifle = (d: string): Part => ({ d, paint: DEEP, width: 3 });

export const HELMET = shape('M11 15Q11 1 23 1Q34 1 35 10L38 12Z', COAT);
export const SHAKO = shape('M15 12L14 1H32L32 9L37 12Z', BLACK);
export const ARM = limb('M21 31L25 44L37 32', 7);
export const RIFLE = rifle('M18 52L47 16');

export const manWith = (gear: Part[]): Profile => ({
  across: 50,
  up: 100,
  parts: [
    { d: 'M3 97H47', paint: DEEP, width: 4 },
    limb('M19 58L14 75L8 91H13', 9),
    limb('M26 58L35 73L35 91H42', 9),
    limb('M8 33V47', 11),
    limb('M22 33V53', 20),
    { d: 'M12 54H32V58H12Z', paint: DEEP },
    { d: circle(24, 15, 8), paint: TRIM },
    ...gear,
  ],
});

export const wheel = (x: number, y: number, r: number): Part[] => [
  ball(x, y, r, BLACK),
  ball(x, y, 0.8 * r, WOOD),
  rod(
    `M${x - 0.7 * r} ${y}h${1.4 * r}M${x} ${y - 0.7 * r}v${1.4 * r}m${-r / 2} ${-0.2 * r}l${r} ${-r}m${-r} 0l${r} ${r}`,
    DEEP,
    1,
  ),
  ball(x, y, 0.22 * r, BRASS),
];

/** A horseman in a box that is 76 by 100. */
export const riderOn = (hide: string, gear: Part[]): SideView => ({
  rides: true,
  profile: {
    across: 76,
    up: 100,
    parts: [
      rod('M14 56Q3 56 4 78', BLACK, 5),
      rod('M17 66L11 80L11 96M23 68L22 82L27 96M46 68L47 96M51 65L63 72L60 84', hide, 5),
      rod('M21 61H46', hide, 20),
      shape('M42 53L55 33L56 26L61 32L75 45L71 51L63 46L56 64Z', hide),
      rod('M54 34L44 50', BLACK, 3),
      ball(63, 38, 1, BLACK),
      shape('M22 50H42V68H22Z', TRIM),
      rod('M32 50L39 60L37 72', DEEP, 6),
      limb('M32 29V46', 13),
      ball(33, 16, 6, SKIN),
      ...gear,
      limb('M32 30L38 39L46 35', 5),
    ],
  },
});

export const PROFILES: Record<'standing' | 'prone', Profile> = {
  standing: manWith([HELMET, RIFLE, ARM]),
  prone: {
    across: 75,
    up: 40,
    parts: [
      limb('M26 31L14 34L5 34V27', 8),
      limb('M26 31L43 26', 15),
      limb('M28 20L37 17', 7),
      { d: circle(51, 15, 8), paint: TRIM },
      { d: 'M39 15Q39 1 50 1Q61 1 62 10L65 12Z', paint: COAT },
      rifle('M46 25L73 22'),
      limb('M44 25L52 35L62 26', 7),
    ],
  },
};
