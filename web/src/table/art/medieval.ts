// Medieval toy soldiers, and the creatures that fight beside them. Parts are listed from the ground up.

import {
  ball,
  BLACK,
  BLADE,
  BONE,
  BRASS,
  COAT,
  DEEP,
  FLAME,
  mirrored,
  OAK,
  type Part,
  rod,
  SKIN,
  TRIM,
  WHITE,
  WOOD,
} from './parts';

/** What sets a people apart. `head` is given the human head that it may keep or replace. */
export type Folk = {
  arms: string;
  skin: string;
  hide: string;
  scales: string;
  head: (y: number, size: number, human: Part[]) => Part[];
};

export const eyes = (y: number, size: number, paint: string) =>
  [-0.42, 0.42].map((x) => ball(x * size, y - 0.35 * size, 0.3 * size, paint));

const horn = (y: number, x: number): Part => {
  const size = Math.abs(x);
  const [root, tip] = [y + 0.5 * size, y - 1.5 * size];
  return {
    d: `M${x * 0.6} ${root}Q${x * 2.3} ${y} ${x * 1.5} ${tip}L${x} ${y - size / 2}Z`,
    paint: BONE,
  };
};

export const FOLKS = {
  human: {
    arms: '#c3ccd4',
    skin: SKIN,
    hide: '#c47f3e',
    scales: '#7fae3c',
    head: (_y, _size, human) => human,
  },
  fell: {
    arms: '#7fae3c',
    skin: '#7fae3c',
    hide: '#4b4650',
    scales: '#7fae3c',
    head: (y, size) => [
      horn(y, -size),
      horn(y, size),
      ball(0, y, size, '#8fc043'),
      ...eyes(y, size, '#ff3b1f'),
    ],
  },
  undead: {
    arms: BONE,
    skin: BONE,
    hide: BONE,
    scales: BONE,
    head: (y, size) => [
      rod(`M0 ${y}v${size}`, BONE, size),
      ball(0, y, size * 1.1, BONE),
      ...eyes(y + size / 4, size * 1.1, BLACK),
    ],
  },
} satisfies Record<string, Folk>;

const horse = (hide: string, mane: string, cloth: Part[]): Part[] => [
  rod('M0 8Q1.2 10.5-.4 12', mane, 1.6),
  { d: 'M0-6C4.8-6 3.6-1 3.8 2C5 10.6-5 10.6-3.8 2C-3.6-1-4.8-6 0-6Z', paint: hide },
  ...cloth,
  { d: 'M-2-3L-1.4-7.6L-2.6-7.6L-1.3-12Q0-13 1.3-12L2.6-7.6L1.4-7.6L2-3Z', paint: hide },
  rod('M0-3.5V-8', mane, 0.6),
];

/** Every kind, as one people would field it. */
export const medieval = ({ arms, hide, scales, head }: Folk): Record<string, Part[]> => ({
  archer: [
    rod('M3 5L6.5 9', OAK, 2.8),
    rod('M6.4 9L8 11', WHITE, 1.6),
    rod('M-10.5-3.5L0-1L10.5-3.5', WHITE, 0.1),
    rod('M-5 3L-5-3L-1-8M5 3L6-1L1-1.5', arms, 2.4),
    rod('M-10.5-3.5Q0-15 10.5-3.5', WOOD, 2.2),
    rod('M0-2V-13', OAK, 0.6),
    rod('M-4 3.5H4', COAT, 5.4),
    ...head(3, 3.3, [
      { d: 'M0-2.2Q6.6 4.4 0 7.4Q-6.6 4.4 0-2.2Z', paint: TRIM },
      rod('M1.2 3L3.6 8', '#e0402c', 1),
    ]),
  ],
  infantry: [
    rod('M-5 3L-5-3M5 3L7.5-2', arms, 2.8),
    rod('M-4.6 3.4H4.6', COAT, 6),
    { d: 'M6.3-4L6.6-14L7.9-17L9.2-14L8.9-4Z', paint: BLADE },
    rod('M5-4H10.2', BRASS, 1.2),
    ...head(3, 3.5, [ball(0, 3, 3.9, '#c3ccd4'), rod('M0-1V5.6', BLADE, 0.7)]),
    ball(-4, -4.6, 6, TRIM),
    ball(-4, -4.6, 4.4, COAT),
    ball(-4, -4.6, 1.6, BRASS),
  ],
  cavalry: [
    ...horse(hide, BLACK, [{ d: 'M-4.6-1.5H4.6V5.4H-4.6Z', paint: TRIM }]),
    { d: 'M5.2-13.5L11-12.4L8.4-11L11-9.4L5.2-8.6Z', paint: COAT },
    rod('M5.2 6V-15.5', WOOD, 0.9),
    rod('M-4 1L-2-3M4 1L5.2-1.5', arms, 1.8),
    rod('M-3.2 1.6H3.2', COAT, 4),
    ball(-5, -0.6, 2.7, COAT),
    ball(-5, -0.6, 0.9, BRASS),
    ...head(1.4, 2.3, [ball(0, 1.4, 2.4, '#c3ccd4')]),
  ],
  hero: [
    ...horse(hide === FOLKS.human.hide ? WHITE : hide, BRASS, []),
    { d: 'M-3.6 1L-8.4 9.5Q-4 7.6-2.6 9.6Q0 7.4 2.6 9.6Q4 7.6 8.4 9.5L3.6 1Z', paint: COAT },
    rod('M-5-7Q-11-2-6.5 4', BRASS, 1.3),
    rod('M-4 1L-7.6-2M4 1L6-3', arms, 1.8),
    rod('M6.3-4.5L9.6-13', BLADE, 1.5),
    rod('M4.6-4.8L7.8-3.6', BRASS, 0.9),
    rod('M-3.2 1.4H3.2', BRASS, 4),
    ...head(1, 2.4, [
      ...mirrored((x) => [{ d: `M${x} 0Q${5 * x}-2 ${5.6 * x} 4.6L${x} 2.6Z`, paint: WHITE }]),
      ball(0, 1, 2.5, BRASS),
    ]),
  ],
  knight: [
    ...horse(arms, DEEP, [
      { d: 'M-3-6.4H3L5.6-3L6.2 8L3 9.8L0 8.6L-3 9.8L-6.2 8L-5.6-3Z', paint: TRIM },
      { d: 'M0-6.4H3L5.6-3L5.9 3H-5.9L-6.2 8L-3 9.8L0 8.6Z', paint: COAT },
    ]),
    { d: 'M4.4-1.5L6-18L7.6-1.5L8.4 0H3.6Z', paint: WHITE },
    rod('M-3.6 1.4H5', arms, 4),
    { d: 'M-9.6-4.6H-3V-.6Q-3 3-6.3 4.8Q-9.6 3-9.6-.6Z', paint: WHITE },
    { d: 'M-7.1-4.6H-5.5V-2H-3V-.4H-5.5V4.2H-7.1V-.4H-9.6V-2H-7.1Z', paint: '#d6382b' },
    ...head(1.2, 2.4, [
      { d: 'M-2.3-1.2H2.3V3.4H-2.3Z', paint: BLADE },
      rod('M0 1Q1 4-.4 6.4', '#d6382b', 1.4),
    ]),
  ],
  wizard: [
    rod('M8 7V-10', OAK, 1.4),
    rod('M-5 2L-8-5M5 2L8-2', COAT, 3.4),
    ball(0, 2, 6.8, COAT),
    ...head(-1.5, 3.3, [
      { d: 'M-3.8-2Q-3-7 0-10Q3-7 3.8-2Z', paint: WHITE },
      ball(0, 1.5, 5.6, '#5a3fb5'),
    ]),
    { d: 'M-3.4 1.6Q0-1.6 3.4 1.6Q2.6 8-3 13Q-1 7-3.4 1.6Z', paint: '#8468e6' },
    ball(0, 3.4, 1.2, BRASS),
    { d: 'M8-17L9.5-13L13.5-11.5L9.5-10L8-6L6.5-10L2.5-11.5L6.5-13Z', paint: '#aef3ff' },
  ],
  monster: [
    { d: 'M-1.8 4Q-1.6 11.4 5 10.6L4.6 12L8 9.2L3.8 7.8L4.4 9.2Q1.4 9 1.8 4Z', paint: scales },
    ...mirrored((x) => [
      {
        d: `M${x}-3L${7 * x}-7.6L${12.4 * x} 1Q${9 * x}-.6 ${8.2 * x} 3.6Q${5.6 * x} 1 ${4.6 * x} 4.6L${x} 2Z`,
        paint: COAT,
      },
      rod(`M${x}-2.6L${7 * x}-7.4L${8.2 * x} 3M${7 * x}-7.4L${4.6 * x} 4`, scales, 0.4),
      rod(`M${2 * x} 4L${3.8 * x} 6.6`, scales, 1.3),
      { d: `M${x}-7L${3.6 * x}-5.4L${2 * x}-8.8Z`, paint: BONE },
    ]),
    { d: 'M0-15.6L1.5-13L.7-11H-.7L-1.5-13Z', paint: FLAME },
    { d: 'M-1.2-7C-1-4-3.4-3-3 1Q-2.6 6 0 6.4Q2.6 6 3 1C3.4-3 1-4 1.2-7Z', paint: scales },
    { d: 'M0-6Q3-6.6 2.1-9L1.2-12Q0-12.6-1.2-12L-2.1-9Q-3-6.6 0-6Z', paint: scales },
    ...eyes(-8.2, 2.2, BRASS),
    { d: 'M0-4.6L1-3L0-1.8L1 0L0 1.2L1 3L0 4.8L-1 3L0 1.2L-1 0L0-1.8L-1-3Z', paint: TRIM },
  ],
  engine: [
    rod('M-6-4.4H6M-6 4.4H6', OAK, 0.8),
    ...mirrored((x) => [rod(`M${6 * x}-6V-2.8M${6 * x} 2.8V6`, OAK, 1.5)]),
    rod('M-3.8-7.4V7M3.8-7.4V7M-3.8-6.4H3.8M-3.8 3H3.8', WOOD, 1.2),
    rod('M-2.4-1.4H2.4', BONE, 1.9),
    rod('M-4.2-4.2H4.2', COAT, 2.2),
    rod('M0-2V6', WOOD, 1.3),
    ball(0, 7, 2.7, OAK),
    ball(0, 7, 1.8, '#a9abae'),
  ],
});

/** From afar, one bold stroke on a bare base tells the kinds apart. */
export const SIGNS: Record<string, string> = {
  archer: 'M-6 3Q0-10 6 3',
  infantry: 'M0-4V4M-4 0H4',
  cavalry: 'M-5-1L0-5L5-1M-5 5L0 1L5 5',
  hero: 'M-5 4V-4L-2 0L0-5L2 0L5-4V4Z',
  knight: 'M-4.5-4.5H4.5V1L0 6L-4.5 1Z',
  wizard: 'M0-5L4.5 4H-4.5Z',
  monster: 'M-7 1L-4-4L0 3L4-4L7 1',
  engine: 'M-5-4V4M5-4V4M-5-2H5M0-2V6',
};
