import type { ToyBoxView, TroopOrigin } from '../../api/types';
import { looksOf } from '../../table/art/sides';

/** The colour of every toy in the box. */
export const PLASTIC = looksOf([{ name: 'Green' }])(0);

const SHELVES: { origin: TroopOrigin; title: string; about: string }[] = [
  { origin: 'own', title: 'Yours', about: 'The toys that you have invented.' },
  {
    origin: 'ready-made',
    title: 'Ready-made',
    about: 'Extra toys that come with Tinwar. They are not in this game’s rule book.',
  },
  {
    origin: 'book',
    title: 'From the rule book',
    about: 'The figures that this game’s rules were written for.',
  },
];

/** Those that have any toys. */
export const shelvesOf = ({ cards }: ToyBoxView) =>
  SHELVES.map((shelf) => ({
    ...shelf,
    cards: cards.filter(({ origin }) => origin === shelf.origin),
  })).filter(({ cards }) => cards.length > 0);
