// Painted tin soldiers: horse, foot and guns. Parts are listed from the ground up.

import { ball, BLACK, BRASS, COAT, type Part, rod, STEEL, WHITE } from './parts';

const BLADE = '#dfe7ee';
const [WOOD, OAK, BAY, GREY] = ['#c8914f', '#7d4f24', '#d18a45', '#ece8de'];

const sleeves = (d: string, width = 2.8) => rod(d, COAT, width);
const shoulders = sleeves('M-5 1.5H5', 6);
const epaulettes = [ball(-6, 1.5, 1.9, BRASS), ball(6, 1.5, 1.9, BRASS)];
const shako = [ball(0, -1.2, 2.8, BRASS), ball(0, 0.8, 3.4, BLACK), ball(0, -1.2, 1.2, WHITE)];

/** The rider hides the saddle, so a horse is known by its neck and tail. */
export const horse = (hide: string): Part[] => [
  rod('M0 8Q1 10.5-.4 12.5', BLACK, 1.5),
  { d: 'M0-6C4.6-6 3.4-1 3.6 2C4.8 10.6-4.8 10.6-3.6 2C-3.4-1-4.6-6 0-6Z', paint: hide },
  { d: 'M-2-4L-1.3-9L-2.4-9.2L-1.2-14Q0-15 1.2-14L2.4-9.2L1.3-9L2-4Z', paint: hide },
  rod('M0-4.5V-9.5', BLACK, 0.5),
  { d: 'M-4.4-1.5H4.4V5.2H-4.4Z', paint: 'var(--shine)' },
];
export const rider = (arms: string) => [sleeves(arms, 1.9), sleeves('M-3.2 1.5H3.2', 4)];
export const wheels = (x: number, from: number, to: number, width: number) =>
  rod(`M${-x} ${from}V${to}M${x} ${from}V${to}`, WOOD, width);
/** Two small horses in harness, ahead of whatever they pull. */
const team = [
  rod('M0 2V-9', WOOD, 0.7),
  rod('M-2.8-2.5V-7M2.8-2.5V-7', BAY, 3.4),
  rod('M-2.8-8.5V-12M2.8-8.5V-12', BAY, 1.6),
  rod('M-2.8-7V-9.5M2.8-7V-9.5', BLACK, 0.2),
];

export const TIN: Record<string, Part[]> = {
  infantryman: [
    rod('M-2.4 6H2.4', WHITE, 3),
    sleeves('M-5.5 0L-3.5-5.5L3-8M6 1L7-2.5L4-4'),
    shoulders,
    rod('M3.6-11V-17', BLADE, 0.8),
    rod('M3.6-2V-11', WOOD, 1.7),
    ...shako,
  ],
  'foot-officer': [
    sleeves('M5.5 1L6.5-6M-5.5 1L-8.5 4L-5.5 6'),
    rod('M6.5-7Q6.5-13 3-17', BLADE, 1.3),
    ball(6.5, -7, 1.6, BRASS),
    shoulders,
    ...epaulettes,
    { d: 'M0-7Q6.4 1 0 8Q-6.4 1 0-7Z', paint: BLACK },
    rod('M0-2V4', WHITE, 1.8),
  ],
  drummer: [
    ball(0, -6.4, 5.6, BRASS),
    ball(0, -6.4, 4.3, WHITE),
    sleeves('M-5.5 3L-6.5-2M5.5 3L6.5-2'),
    rod('M-6.5-2.5L-1.5-7.5M6.5-2.5L1.5-6', OAK, 0.7),
    sleeves('M-4.6 3.5H4.6', 5.4),
    ball(0, 3.2, 3.2, BLACK),
    ball(0, 1.4, 1.2, WHITE),
  ],
  'standard-bearer': [
    sleeves('M-5.5 0L-5-5M5.5 1L2-4L-4-5'),
    shoulders,
    ...shako,
    { d: 'M-5-19Q0-21 3-19T11-19V-7Q7-5 3-7T-5-7Z', paint: COAT },
    { d: 'M1.6-19.7L4.4-18.3V-14H11V-11.4H4.4V-6.3L1.6-7.7V-11.8H-5V-14.4H1.6Z', paint: WHITE },
    rod('M-5-3V-20', WOOD, 1.1),
    ball(-5, -20.6, 1.5, BRASS),
  ],
  'gun-crew': [
    sleeves('M-5.5 1L-4.5-4.5M5.5 1L5-8'),
    rod('M-11-2.5L9-9.5', WOOD, 1.2),
    rod('M8-9.2L11.5-10.4', WHITE, 3),
    shoulders,
    ball(0, -1.4, 2.6, BLACK),
    ball(0, 0.8, 3.4, 'var(--shine)'),
  ],
  trooper: [
    ...horse(BAY),
    rod('M5.6-2.5Q7-7 5.6-12', BLADE, 0.9),
    ...rider('M-4 1L-1.6-3M4 1L5.6-2.5'),
    ball(0, 1, 2.4, BRASS),
    rod('M0-.4V4', BLACK, 0.8),
  ],
  'mounted-officer': [
    ...horse('#a39a92'),
    rod('M0-11V-13.4', WHITE, 0.7),
    rod('M6-3L9-12', BLADE, 1),
    ...rider('M-4 1L-1.6-3M4 1L6-3'),
    ball(-4, 1.5, 1.3, BRASS),
    ball(4, 1.5, 1.3, BRASS),
    { d: 'M0-3.6Q4.4 1.2 0 6Q-4.4 1.2 0-3.6Z', paint: BLACK },
    rod('M0-.6V3.2', WHITE, 1.3),
  ],
  staff: [
    ...horse(GREY),
    rod('M3-2.6L5.4-8.5', BRASS, 1.4),
    ...rider('M-4 1L-1.6-3M4.4 1L3.4-3'),
    { d: 'M-5.4 1.2Q0-3.8 5.4 1.2Q0 5.6-5.4 1.2Z', paint: BLACK },
    rod('M-2.2 1.1H2.2', BRASS, 1.2),
  ],
  gun: [
    rod('M-5.6-1H5.6', STEEL, 0.9),
    { d: 'M-2.2-3.5H2.2L1.2 9H-1.2Z', paint: COAT },
    wheels(5.2, -5.4, 3.4, 1.5),
    rod('M-6.6-1h.6M6.6-1h-.6', BRASS, 0.9),
    { d: 'M-1-11.5H1L1.7 1.5Q0 3.8-1.7 1.5Z', paint: BRASS },
    rod('M-1-11.5H1M-1.1-4H1.1', BRASS, 0.6),
    ball(0, 3.2, 0.7, BRASS),
  ],
  limber: [
    ...team,
    rod('M-6.5 5H6.5', STEEL, 0.9),
    wheels(6, 1.5, 8.5, 1.5),
    { d: 'M-4.2 2H4.2V7.6H-4.2Z', paint: COAT },
    rod('M-2 2.4V7.2M2 2.4V7.2', STEEL, 0.2),
  ],
  wagon: [
    ...team,
    wheels(5.6, 0.4, 2.6, 1.2),
    wheels(5.6, 5.6, 9, 1.2),
    { d: 'M-4.6-.6Q0-2 4.6-.6V10Q0 11.4-4.6 10Z', paint: WHITE },
    rod('M-4.1 2Q0 .8 4.1 2M-4.1 4.9Q0 3.7 4.1 4.9M-4.1 7.8Q0 6.6 4.1 7.8', COAT, 0.6),
  ],
};

/** A rider on foot. He keeps his horse's wide base, so he is drawn smaller on it. */
export const DISMOUNTED: Part[] = [
  sleeves('M-4 .5L-2.6-3.8L2.2-5.6M4.4 1L5.2-1.8L3-3', 2.1),
  sleeves('M-3.6 1.4H3.6', 4.4),
  rod('M2.6-1.5V-10.5', WOOD, 1.2),
  ball(0, 0.9, 2.6, BRASS),
  rod('M0-.6V4.2', BLACK, 0.9),
];
