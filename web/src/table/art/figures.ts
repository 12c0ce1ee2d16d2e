// Every picture's map symbol: the books' figures, and one for each file in `symbols/`.

import type { Pose } from '../../api/types';
import { BOOK_SIDE_VIEWS } from './bookSideViews';
import { byFileName } from './byFileName';
import { type Folk, FOLKS, medieval, SIGNS } from './medieval';
import { ball, type Part, rod } from './parts';
import { ARMY_MEN, DOWN, LEGS, PLAIN, PRONE } from './plastic';
import type { SideView } from './profiles';
import { DISMOUNTED, TIN } from './tin';

export type MapSymbol = SideView & {
  /** From above and facing up, on a base of radius 10. It may differ for fell and undead folk. */
  parts: Part[] | ((folk: Folk) => Part[]);
  /** One bold stroke that stands for it from afar. Its base then has a prow. */
  sign?: string;
};

const book = (kind: string, parts: MapSymbol['parts']): [string, MapSymbol] => [
  kind,
  { parts, sign: SIGNS[kind], ...BOOK_SIDE_VIEWS[kind] },
];

export const SYMBOLS = new Map([
  ...Object.entries({ ...ARMY_MEN, ...TIN }).map(([kind, parts]) => book(kind, parts)),
  ...Object.keys(SIGNS).map((kind) => book(kind, (folk) => medieval(folk)[kind] ?? [])),
  ...byFileName(import.meta.glob<MapSymbol>('./symbols/*.ts', { eager: true, import: 'default' })),
]);

/** The names that a figure's `kind` may have, each of which has a symbol and a model. */
export const PICTURES = [...SYMBOLS.keys()];

/** The traits that have drawings of their own. The first that a figure has decides. */
const CREATURES = ['undead', 'fell'] as const;

const SANDBAGS: Part[] = [
  ball(0, 0, 7.5, '#6b4a2a'),
  ...Array.from({ length: 10 }, (_, bag) => {
    const end = (turns: number) =>
      [Math.cos, Math.sin].map((axis) => (8 * axis((turns * Math.PI) / 5)).toFixed(1)).join(' ');
    return rod(`M${end(bag)}L${end(bag + 0.55)}`, '#dcc592', 2.6);
  }),
];

type Drawing = [id: string, parts: Part[]];

/** Every drawing, by the id that `Artwork` gives it. */
export const DRAWINGS: Drawing[] = [
  ...[...SYMBOLS].flatMap(([kind, { parts }]): Drawing[] =>
    Array.isArray(parts)
      ? [[`figure-${kind}`, parts]]
      : [
          [`figure-${kind}`, parts(FOLKS.human)],
          ...CREATURES.map((trait): Drawing => [`${trait}-figure-${kind}`, parts(FOLKS[trait])]),
        ],
  ),
  ['plain-figure', PLAIN],
  ['prone-figure', PRONE],
  ['prone-legs', [LEGS]],
  ['dismounted-figure', DISMOUNTED],
  ['fallen-figure', DOWN],
  ['sandbags', SANDBAGS],
];

/** The men who look alike when they are prone. */
const RIFLES = ['rifleman', 'heavy-gunner', 'officer'];

/** The drawings that make up a figure who has not fallen, from the ground up. */
export function drawingsOf(kind: string, pose: Pose, traits: string[]): Layer[] {
  const symbol = SYMBOLS.get(kind);
  const isLow = pose === 'prone' || pose === 'dismounted';
  if (pose === 'dismounted' && symbol?.rides) return [{ href: '#dismounted-figure' }];
  if (isLow && (!symbol || RIFLES.includes(kind))) return [{ href: '#prone-figure' }];
  if (!symbol) return [{ href: '#plain-figure' }];

  const creature = !Array.isArray(symbol.parts) && CREATURES.find((it) => traits.includes(it));
  const href = creature ? `#${creature}-figure-${kind}` : `#figure-${kind}`;
  if (!isLow) return [{ href }];
  return symbol.profile
    ? [{ href: '#sandbags' }, { href, transform: 'scale(.68)' }]
    : [{ href: '#prone-legs' }, { href, transform: 'translate(0 -2) scale(.92)' }];
}

type Layer = { href: string; transform?: string };

/** How much bigger than usual he is, on a base of the usual size. */
export function statureOf(traits: string[]): number {
  return traits.includes('large') ? 1.35 : traits.includes('small') ? 0.72 : 1;
}
