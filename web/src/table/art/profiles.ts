// Toy soldiers from the side, each filling a box whose top left corner is the origin.

import { circle } from '../svg';
import type { Part } from './parts';

type Profile = { across: number; up: number; parts: Part[] };

const [PLASTIC, SHINE, DEEP] = ['var(--plastic)', 'var(--shine)', 'var(--deep)'];
const limb = (d: string, width: number): Part => ({ d, paint: PLASTIC, width });
const rifle = (d: string): Part => ({ d, paint: DEEP, width: 3 });

export const PROFILES: Record<'standing' | 'prone', Profile> = {
  standing: {
    across: 50,
    up: 100,
    parts: [
      { d: 'M3 97H47', paint: DEEP, width: 4 },
      limb('M19 58L14 75L8 91H13', 9),
      limb('M26 58L35 73L35 91H42', 9),
      limb('M8 33V47', 11),
      limb('M22 33V53', 20),
      { d: 'M12 54H32V58H12Z', paint: DEEP },
      { d: circle(24, 15, 8), paint: SHINE },
      { d: 'M11 15Q11 1 23 1Q34 1 35 10L38 12Z', paint: PLASTIC },
      rifle('M18 52L47 16'),
      limb('M21 31L25 44L37 32', 7),
    ],
  },
  prone: {
    across: 75,
    up: 40,
    parts: [
      limb('M26 31L14 34L5 34V27', 8),
      limb('M26 31L43 26', 15),
      limb('M28 20L37 17', 7),
      { d: circle(51, 15, 8), paint: SHINE },
      { d: 'M39 15Q39 1 50 1Q61 1 62 10L65 12Z', paint: PLASTIC },
      rifle('M46 25L73 22'),
      limb('M44 25L52 35L62 26', 7),
    ],
  },
};
