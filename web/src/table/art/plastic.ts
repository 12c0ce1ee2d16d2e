// Army men. Parts are listed from the ground up.

import { ball, BRASS, limb, type Part, SHINE, STEEL, steel } from './parts';

export const helmet = (x: number, y: number) => ball(x, y, 3.9, SHINE);
export const shoulders = limb('M-4.6 1.5H4.6', 5.6);
const pack = limb('M-2 6H2', 3.6);

export const ARMY_MEN: Record<string, Part[]> = {
  rifleman: [
    pack,
    limb('M-5.5 0L-3.5-6L2.5-9.5M6 1L7-3L3.5-5'),
    shoulders,
    steel('M3-9L2.6-17', 1.2),
    { d: 'M3.4-1L2.9-10.5', paint: '#b5733a', width: 2 },
    helmet(-0.4, 0.6),
  ],
  'machine-gunner': [
    limb('M-1.5 6L-5.5 13M1.5 6L5.5 13', 3.4),
    steel('M-5.5-10L0-14L5.5-10', 1.2),
    { d: 'M0-7.5Q7-9 10-4', paint: BRASS, width: 2.2 },
    limb('M-5 2L-6-3L-1-5M5 2L6-2L1-4'),
    limb('M0 2V6', 7),
    shoulders,
    steel('M0-12V-19', 1.8),
    steel('M0-3V-12', 3.6),
    helmet(0, 1.2),
  ],
  'heavy-gunner': [
    pack,
    { d: 'M2-6Q10-7 9.5 1Q9 6 5 7', paint: BRASS, width: 2.4 },
    limb('M-6 0L-5-6L1-10M6 1L6-2L3-3', 3.2),
    limb('M-5 1.5H5', 6.2),
    steel('M-2-15.5H6', 1.2),
    steel('M2-12V-19.5', 2),
    steel('M2-1V-12', 4.2),
    helmet(-1, 1),
  ],
  officer: [
    limb('M5.5 1L5-6L3.5-11M-5.5 1L-10-2L-11-8'),
    steel('M3.5-11.5V-16', 2),
    shoulders,
    ball(0, -2.6, 3.7, STEEL),
    ball(0, 0.8, 5, SHINE),
    { d: 'M-2.7-1.6h2v5h-2ZM.7-1.6h2v5h-2Z', paint: BRASS },
  ],
  bazooka: [
    limb('M-6 0L-4-6L3-8'),
    limb('M-5 1.5H4', 5.6),
    helmet(-2.4, 0.8),
    { d: 'M1.2-16H8L6.9-12V10L8.2 14H1L2.3 10V-12Z', paint: STEEL },
    { d: 'M2-16L4.6-20.5L7.2-16Z', paint: '#f0583c' },
    { d: 'M2.3-6H6.9V-3.5H2.3Z', paint: BRASS },
  ],
  mortar: [
    steel('M-5-13L3-8L11-12', 1.3),
    { d: 'M-1.5-2H8.5V5H-1.5Z', paint: '#7d858a' },
    limb('M-7 3L-6-3L-1-6'),
    limb('M-7.5 3.5L-0.5 7', 5.2),
    helmet(-4, 4.4),
    steel('M3.5 1L3-8', 5.2),
    ball(3, -9, 3.9, '#c9d0d4'),
    ball(3, -9, 2.1, '#111'),
  ],
  grenadier: [
    limb('M-4.5-1L-7-7L-7.5-12M4.5 3L10 5.5L11.5 9'),
    limb('M-4.2-0.5L4.2 3', 5.6),
    helmet(0, 0.6),
    ball(12, 10.5, 3.3, STEEL),
    ball(12, 10.5, 1.2, BRASS),
  ],
  commander: [
    limb('M5.5 1L7-6L7-12M-5.5 1L-10 3L-6.5 6'),
    steel('M7-12.5V-16.5', 1.8),
    shoulders,
    ball(0, -2.6, 3.7, STEEL),
    ball(0, 0.8, 5, SHINE),
    {
      d: 'M0-3.2L1-.4H3.9L1.6 1.3L2.4 4.1L0 2.4L-2.4 4.1L-1.6 1.3L-3.9-.4H-1Z',
      paint: BRASS,
    },
  ],
};

export const PLAIN = [limb('M-5.5 1L-6-5M5.5 1L6-5'), shoulders, helmet(0, 0.4)];

/** Any man on his back, with his base on its edge at his feet. */
export const DOWN: Part[] = [
  { d: 'M-7 11H7', paint: 'var(--deep)', width: 3 },
  limb('M-1.5 1L-3.5 9M1.5 1L3.5 9', 3.2),
  limb('M-2-5L-8-2M2-5L7.5-9.5'),
  limb('M0-4.5V0', 6),
  helmet(0, -10),
];

export const LEGS = limb('M-1.5 5L-4.5 15.5M1.5 5L4.5 15.5', 3.4);

/** A rifleman on his front, with his legs behind him and his weapon ahead. */
export const PRONE: Part[] = [
  LEGS,
  limb('M-3.5-3L-7-7L0-12M3.5-3L7-6L2-8.5'),
  limb('M0-2V5', 7),
  steel('M1.2-7V-20', 1.8),
  helmet(-0.4, -4.6),
];
