// Goals speak of sides, units, areas, things and events by name. This keeps those names in step.

import type { ConditionEntry, SideEntry } from '../../../api/types';
import type { Blueprint } from '../../../documents/tables';
import { whose } from '../../../widgets/words';
import { unfolded } from './conditions';

export const EDGES = ['south', 'north', 'west', 'east'];

/** A `who` is a side or a unit. An edge counts as an area. */
export type Sort = 'side' | 'who' | 'area' | 'thing' | 'event';

export type Named = {
  /** The way to it in the file. An edge has its own word. */
  key: string;
  /** What stays the same through a change of name, or of place in its list. */
  entry: unknown;
  /** How a condition writes it. */
  name: string;
  /** Every way of writing it, folded. */
  spellings: string[];
};

export type Cast = Record<Sort, Named[]>;

/** A place in the file where a name is written. */
export type Mention = { key: string; sort: Sort; name: string; write(name: string): void };

export const SORTS = {
  holds: 'area',
  reached: 'area',
  left: 'area',
  to: 'area',
  lost: 'who',
  alive: 'who',
  by: 'who',
  carried: 'thing',
  delivered: 'thing',
  destroyed: 'thing',
  happened: 'event',
} as const satisfies Partial<Record<keyof ConditionEntry, Sort>>;

/** Capitals, spacing and the way of writing an apostrophe make no difference to a name. */
export const folded = (name: string) =>
  name
    .trim()
    .replace(/\s+/g, ' ')
    .replaceAll('’', "'")
    .toLowerCase()
    .normalize('NFKC')
    .replaceAll("s's ", "s' ");

const named = (key: string, entry: unknown, name: string): Named => ({
  key,
  entry,
  name: name.trim(),
  spellings: [folded(name)],
});

/** A side's second "Squad" is known as "Squad #2". */
function unitsOf({ unit: units }: SideEntry, side: number): Named[] {
  const [typed, given] = [new Set(units.map(({ name }) => folded(name))), new Set<string>()];
  return units.map((unit, nth) => {
    let name = unit.name;
    const isTaken = () =>
      given.has(folded(name)) || (name !== unit.name && typed.has(folded(name)));
    for (let number = 2; isTaken(); number++) name = `${unit.name.trim()} #${number}`;
    given.add(folded(name));
    return named(`side.${side}.unit.${nth}`, unit, name);
  });
}

/** All that can be named. A unit has its side's name too, where its own would not be enough. */
export function castOf(file: Blueprint): Cast {
  const listed = (list: 'side' | 'area' | 'thing' | 'event') =>
    (file[list] ?? []).flatMap((it, nth) => (it.name ? named(`${list}.${nth}`, it, it.name) : []));
  const [sides, armies] = [listed('side'), file.side.map(unitsOf)];
  const taken = [...sides, ...armies.flat()].map(({ name }) => folded(name));
  const units = armies.flatMap((army, side) =>
    army.map((unit) => {
      const full = named(
        unit.key,
        unit.entry,
        `${whose(file.side[side]?.name.trim() ?? '')} ${unit.name}`,
      );
      const own = folded(unit.name);
      const isShared = taken.indexOf(own) !== taken.lastIndexOf(own);
      return isShared ? full : { ...unit, spellings: [...unit.spellings, ...full.spellings] };
    }),
  );
  return {
    side: sides,
    who: [...sides, ...units],
    area: [...listed('area'), ...EDGES.map((edge) => named(edge, edge, edge))],
    thing: listed('thing'),
    event: listed('event'),
  };
}

export function meantBy(cast: Cast, sort: Sort, name: string): Named | undefined {
  const wanted = folded(name);
  return cast[sort].find(({ spellings }) => spellings.includes(wanted));
}

export function mentionsIn(file: Blueprint): Mention[] {
  const found: Mention[] = [];
  function note(holder: object, key: string, word: string, sort: Sort) {
    const [name, write] = [
      Reflect.get(holder, word),
      (to: string) => Reflect.set(holder, word, to),
    ];
    if (typeof name === 'string') found.push({ key: `${key}.${word}`, sort, name, write });
  }
  function search(condition: ConditionEntry | undefined, at: string) {
    for (const [part, key] of condition ? unfolded(condition, at) : []) {
      for (const [word, sort] of Object.entries(SORTS)) note(part, key, word, sort);
    }
  }
  note(file.objective, 'objective', 'defender', 'side');
  file.goal?.forEach((goal, nth) => {
    note(goal, `goal.${nth}`, 'side', 'side');
    search(goal.when, `goal.${nth}.when`);
  });
  file.event?.forEach(({ when }, nth) => search(when, `event.${nth}.when`));
  for (const [side, { unit: units }] of file.side.entries()) {
    for (const [nth, unit] of units.entries()) {
      const key = `side.${side}.unit.${nth}`;
      note(unit, key, 'enters', 'area');
      search(unit.arrives, `${key}.arrives`);
      search(unit.waits, `${key}.waits`);
    }
  }
  return found;
}

/**
 * Makes a change, after which each name still means what it meant. The name of something that has
 * gone is left as it is, so that its goal is at fault but is not lost.
 */
export function keepingNames(file: Blueprint, change: (file: Blueprint) => void) {
  const before = castOf(file);
  change(file);
  const after = castOf(file);
  for (const { sort, name, write } of mentionsIn(file)) {
    const was = meantBy(before, sort, name);
    const now = was && after[sort].find(({ entry }) => entry === was.entry);
    if (now && now.name !== was.name) write(now.name);
  }
}

/** The names that the thing with this key may not take, since they would then mean two things. */
export function rivalsOf(file: Blueprint, key: string): string[] {
  const [list, side, unit] = key.split('.');
  const others = (entries: { name?: string | null }[] = [], at: string) =>
    entries.flatMap(({ name }, nth) => (name && `${at}.${nth}` !== key ? name : []));
  if (unit) return others(file.side[Number(side)]?.unit, `side.${side}.unit`);
  if (list === 'side' || list === 'event') return others(file[list], list);
  return [...others(file.area, 'area'), ...others(file.thing, 'thing'), ...EDGES];
}

/** The goal, event, unit, area or thing that a key is part of. */
export const ownerOf = (key: string): string | undefined =>
  /^((terrain|box|area|thing|goal|event)\.\d+|side\.\d+\.unit\.\d+)/.exec(key)?.[0];

/** Each goal, event or unit, with each thing that it speaks of. */
export function linksIn(file: Blueprint): { from: string; to: string }[] {
  const cast = castOf(file);
  return mentionsIn(file).flatMap(({ key, sort, name }) => {
    const [from, to] = [ownerOf(key), meantBy(cast, sort, name)?.key];
    return from && to ? { from, to } : [];
  });
}
