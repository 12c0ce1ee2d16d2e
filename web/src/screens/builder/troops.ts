// The kinds of figure that a table may use: the book's, the toy box's, and its file's own.

import type { BuilderGame, ScenarioCard, ToyChoice, TroopEntry } from '../../api/types';
import type { Blueprint } from '../../documents/tables';
import { entriesFor, isSameKind, toyBoxOf } from '../../documents/toyBoxes';
import { type OfferedKind, offeredKinds } from '../choices/kinds';

export type BuilderToy = ToyChoice & OfferedKind;

/** Without a toy box there are still the book's figures. */
export const toysOf = ({ id, kit }: BuilderGame): BuilderToy[] =>
  toyBoxOf(id)?.cards ?? kit.toys.map((toy) => ({ ...toy, origin: 'book' }));

/** A kind of the file's own, as changes to the first kind behind it that the file does not define. */
export function flattened(kind: string, troops: TroopEntry[] = []): TroopEntry {
  const entry = troops.find((it) => isSameKind(it.kind, kind));
  if (!entry) return { kind, like: kind };
  const others = troops.filter((it) => it !== entry);
  const behind = flattened(entry.like, others);
  return { ...behind, ...entry, like: behind.like };
}

export function toysFor(game: BuilderGame, file: Blueprint, card: ScenarioCard): BuilderToy[] {
  const toys = toysOf(game);
  const known = (word: string) => toys.find(({ kind }) => isSameKind(kind, word));
  return offeredKinds(card.kinds, toyBoxOf(game.id), () => undefined).flatMap((offered) => {
    const { like, look, alone } = flattened(offered.kind, file.troop);
    const model = known(like);
    if (!model) return [];
    const { origin } = known(offered.kind) ?? {};
    const [picture, unit] = [look ?? model.picture, alone ? 1 : model.unit];
    return { ...model, ...offered, origin, picture, unit };
  });
}

const kindsUsed = ({ side }: Blueprint) =>
  side.flatMap(({ unit }) => unit).flatMap(({ figures }) => Object.keys(figures));

/**
 * Copies in the toy box's entries for kinds that are new to a file, so that it opens anywhere, and
 * takes them out when nothing needs them. `carried` has their kinds, so that a file's own are safe.
 */
export function carryToys(file: Blueprint, was: Blueprint, carried: Set<string>) {
  const [before, own] = [kindsUsed(was), file.troop ?? []];
  const isMissing = (kind: string) => own.every((it) => !isSameKind(it.kind, kind));
  const added = kindsUsed(file).filter((kind) => !before.includes(kind));
  const offered = toyBoxOf(file.rulebook)?.troops.filter(({ kind }) => isMissing(kind));
  const entries = entriesFor(added, offered);
  for (const { kind } of entries) carried.add(kind);
  const all = [...own, ...entries];
  const staying = all.map(({ kind }) => kind).filter((kind) => !carried.has(kind));
  const needed = entriesFor([...kindsUsed(file), ...staying], all);
  if (all.length > 0) file.troop = needed.length > 0 ? needed : undefined;
}
