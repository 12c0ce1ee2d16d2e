// How each side looks: a colour of plastic, and a dark or light base whose shape tells it apart.

import type { SideId } from '../../api/types';
import { turned } from '../geometry';
import { circle } from '../svg';

export type Look = {
  /** Path data, about 10 in radius. */
  base: string;
  /** Sets `--plastic`, `--shine`, `--deep`, and a man's `--body`, `--helmet`, `--base` and `--rim`. */
  style: string;
  /** Its colour of plastic, a light and a deep shade of that, and whether its base is the deep one. */
  colours: { plastic: string; shine: string; deep: string; dark: boolean };
};

export type Looks = (side: SideId) => Look;

type Plastic = [plastic: string, shine: string, deep: string];

const PLASTICS: Record<string, Plastic> = {
  red: ['#ee5a48', '#ffb5a3', '#7a1712'],
  blue: ['#559bf0', '#bcdcff', '#15356f'],
  green: ['#45b649', '#a5ec8f', '#12421c'],
  tan: ['#e8c88c', '#fff3d2', '#8a5d24'],
  grey: ['#b4bac0', '#f0f3f5', '#41474e'],
  yellow: ['#f7d53c', '#fff6b3', '#7d6207'],
  purple: ['#b281e6', '#e6d0ff', '#45207a'],
  orange: ['#f89838', '#ffd6a3', '#86400a'],
  pink: ['#f78fc0', '#ffd9eb', '#86214f'],
  teal: ['#3cc7bd', '#b0f5ee', '#0c4f4b'],
  white: ['#f2f0ea', '#ffffff', '#6d6a62'],
  black: ['#5c5f68', '#a3a7b1', '#141519'],
  brown: ['#b07a4e', '#e3bd98', '#452812'],
  lime: ['#b9e23f', '#ecffb0', '#46600a'],
  navy: ['#6474c9', '#b5bff5', '#151b4d'],
  maroon: ['#bd5468', '#eeb0bb', '#4d0f1c'],
};

/** A regular outline whose corners take each of `radii` in turn. */
function outline(corners: number, radii: number[], twist = 0): string {
  const corner = (index: number) =>
    turned([0, -(radii[index % radii.length] ?? 0)], twist + (360 * index) / corners);
  return `M${Array.from({ length: corners }, (_, index) => corner(index).join(' ')).join('L')}Z`;
}

const BASES = [
  circle(0, 0, 10),
  outline(4, [12], 45),
  outline(3, [14]),
  outline(6, [10.8]),
  outline(10, [13, 7.5]),
  'M-9-9.5H9V2Q9 8 0 12Q-9 8-9 2Z',
  'M-4.5-11h9v6.5H11v9H4.5V11h-9V4.5H-11v-9h6.5Z',
  outline(4, [13, 9.5]),
];

/** `usual_name` is what the game calls the side in that place. */
type Named = { name: string; usual_name?: string };

/** A side named after a colour gets it; the others take the usual one for their `places`, or else what is left. */
export function looksOf(sides: Named[], places = sides): Looks {
  const spare = new Set(Object.keys(PLASTICS));
  const claim = (colours: string[]) => colours.find((colour) => spare.delete(colour));
  const words = (name: string) => name.toLowerCase().replace('gray', 'grey').split(/\W+/);
  const colours = sides
    .map(({ name }) => claim(words(name)))
    .map((named, side) => named ?? claim(words(places[side]?.usual_name ?? '')))
    .map((named) => named ?? claim([...spare]));

  return (side) => {
    const [plastic, shine, deep] = PLASTICS[colours[side] ?? ''] ?? ['#bbb', '#eee', '#444'];
    // The shapes come round again after eight sides, dark for light and light for dark.
    const dark = (side + Math.floor(side / BASES.length)) % 2 === 0;
    const [base, rim] = dark ? [deep, '#fffdf2'] : [shine, '#241708'];
    // A man must stand out from his base, so on a light one he is a shade darker.
    const [body, helmet] = dark
      ? [plastic, shine]
      : [`color-mix(in srgb, ${plastic} 55%, ${deep})`, plastic];
    const paints = { plastic, shine, deep, body, helmet, base, rim };
    return {
      base: BASES[side % BASES.length] ?? '',
      colours: { plastic, shine, deep, dark },
      style: Object.entries(paints)
        .map(([name, colour]) => `--${name}:${colour}`)
        .join(';'),
    };
  };
}
