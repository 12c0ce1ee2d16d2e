import type { ToyBoxView, TroopOrigin } from '../../api/types';
import { looksOf } from '../../table/art/sides';

/** The colour of every toy in the box. */
export const PLASTIC = looksOf([{ name: 'Green' }])(0);

const SHELVES: { origin: TroopOrigin; title: string; about: string }[] = [
  { origin: 'own', title: 'Yours', about: 'The toys that you have invented.' },
  { origin: 'ready-made', title: 'Ready-made', about: 'These are Tinwar’s, and not the book’s.' },
  { origin: 'book', title: 'The book’s', about: 'The figures that the rules were written for.' },
];

/** Those that have any toys. */
export const shelvesOf = ({ cards }: ToyBoxView) =>
  SHELVES.map((shelf) => ({
    ...shelf,
    cards: cards.filter(({ origin }) => origin === shelf.origin),
  })).filter(({ cards }) => cards.length > 0);
