import type { Choice, ToyBoxView, TroopOrigin } from '../../api/types';

/** A kind of figure that may be added to an army. Only the scenario has one with no `origin`. */
export type OfferedKind = { kind: string; label: string; picture: string; origin?: TroopOrigin };

/** A scenario's kinds, and then the rest of a toy box's. `pictureOf` knows those on the table. */
export function offeredKinds(
  kinds: Choice[],
  box: ToyBoxView | undefined,
  pictureOf: (kind: string) => string | undefined,
): OfferedKind[] {
  const cards = box?.cards ?? [];
  const known = kinds.map(({ id: kind, label }) => {
    const card = cards.find((it) => it.kind === kind);
    return { kind, label, picture: pictureOf(kind) ?? card?.picture ?? kind, origin: card?.origin };
  });
  return [...known, ...cards.filter(({ kind }) => kinds.every(({ id }) => id !== kind))];
}

const GROUPS: [TroopOrigin | undefined, string][] = [
  ['book', 'From the rule book'],
  [undefined, 'This scenario’s'],
  ['own', 'Yours'],
  ['ready-made', 'Ready-made'],
];

export function grouped<T extends OfferedKind>(all: T[]): { title: string; kinds: T[] }[] {
  return GROUPS.map(([origin, title]) => ({
    title,
    kinds: all.filter((it) => it.origin === origin),
  })).filter(({ kinds }) => kinds.length > 0);
}
