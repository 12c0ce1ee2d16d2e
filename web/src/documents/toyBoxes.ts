// Each game's toy box, which the server keeps, and the toys that are still being made.

import { toyBoxRequests } from '../api/toyBoxes';
import type { ToyBoxView, TroopEntry } from '../api/types';
import { Drafts } from './drafts.svelte';
import { SavedList } from './saved.svelte';
import { countOf, type Toys } from './setups';

export const toyBoxes = new SavedList(toyBoxRequests.list);

/** A guest has none. */
export const toyBoxOf = (game: string) => toyBoxes.all.find(({ rulebook }) => rulebook === game);

/** A new toy has no kind until it is kept. */
export const toyDrafts = new Drafts<{ game: string; toy: TroopEntry }>({
  name: 'toy',
  isSound: ({ toy }) => typeof toy?.kind === 'string' && typeof toy.like === 'string',
  spares: { are: () => false, most: 1 },
});

/** A file may spell a kind with capitals or spaces. */
export const isSameKind = (one: string, other: string) => folded(one) === folded(other);

const folded = (word: string) => word.trim().replace(/\s+/g, ' ').toLowerCase().normalize('NFKC');

/** The entries that must travel with some kinds: their own, and those that they speak of. */
export function entriesFor(kinds: string[], entries: TroopEntry[] = []): TroopEntry[] {
  const wanted = new Set(kinds.map(folded));
  for (const kind of wanted) {
    const entry = entries.find((it) => isSameKind(it.kind, kind));
    if (!entry) continue;
    for (const other of [entry.like, ...(entry.beats ?? []), ...(entry.beaten_by ?? [])])
      wanted.add(folded(other));
  }
  return entries.filter(({ kind }) => wanted.has(folded(kind)));
}

export const kindsIn = (toys: Partial<Toys> = {}) => Object.keys(toys).filter((kind) => toys[kind]);

/**
 * One of two sides' toys, if any are owned. Someone who has only invented a monster has not counted
 * two armies, so until each side has some of the book's figures, the toys join the `usual` ones.
 */
export function shareOf(box: ToyBoxView | undefined, side: number, usual: Toys): Toys | undefined {
  const share = box?.shares[side];
  if (!box || !share || kindsIn(share).length === 0) return undefined;
  const hasArmy = (toys: Toys) => box.cards.some((it) => it.origin === 'book' && toys[it.kind]);
  const toys = box.shares.every(hasArmy) ? {} : { ...usual };
  for (const kind of kindsIn(share))
    toys[kind] = Math.max(countOf(toys, kind), countOf(share, kind));
  return toys;
}
