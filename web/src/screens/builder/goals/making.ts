// New areas, things, events, conditions and goals. Each is whole, so that no sentence has a blank.

import type { ConditionEntry as Condition, GoalEntry, UnitEntry } from '../../../api/types';
import { unusedName } from '../../../documents/names';
import type { Blueprint } from '../../../documents/tables';
import { type Verb, verbOf } from './conditions';
import { castOf, folded, meantBy, SORTS } from './names';
import { PHRASES } from './wording';

export const MOST = { area: 32, thing: 16, goal: 64, event: 64 };

/** What a new part of a file is fitted to. */
export type Setting = {
  /** A copy, which is given anything that has to be made. */
  file: Blueprint;
  /** Whose goal or unit it is. */
  side: number;
  /** That side's own edge. */
  edge: string;
  /** Clear ground. */
  spot: number[];
};

const FIRST_NAMES = { area: 'Strongpoint', thing: 'Treasure', event: 'Alarm' };
const OPPOSITE: Record<string, string> = { south: 'north', west: 'east', east: 'west' };

export type Makeable = keyof typeof FIRST_NAMES;

export const usualRadius = ({ table }: Blueprint) =>
  Math.max(1, Math.round(Math.min(table.width, table.depth) / 10));

const turnsOn = ({ first_turn = 1, turn_limit }: Blueprint, turns: number) =>
  Math.min(first_turn + turns, turn_limit || Infinity);

/** Adds one to the file, and gives its name. */
export function make({ file, spot: at }: Setting, sort: Makeable): string {
  const others = [...(file.area ?? []), ...(file.thing ?? []), ...(file.event ?? [])];
  const taken = others.map(({ name }) => ({ name: folded(name ?? '') }));
  const ending = unusedName(folded(FIRST_NAMES[sort]), taken).slice(FIRST_NAMES[sort].length);
  const name = FIRST_NAMES[sort] + ending;
  if (sort === 'area') (file.area ??= []).push({ name, at, radius: usualRadius(file) });
  else if (sort === 'thing') (file.thing ??= []).push({ name, at });
  else (file.event ??= []).push({ name, when: soon(file) });
  return name;
}

export const soon = (file: Blueprint): Condition => ({ turn: turnsOn(file, 2) });

function enemyOf({ file, side }: Setting): number {
  const team = (nth: number) => folded(String(file.side[nth]?.team || ''));
  const isEnemy = (nth: number) => nth !== side && (!team(side) || team(nth) !== team(side));
  return Math.max(
    file.side.findIndex((_, nth) => isEnemy(nth)),
    0,
  );
}

/** A condition with another verb, which keeps all that still makes sense. */
export function withVerb(setting: Setting, verb: Verb, old: Condition = {}): Condition {
  const { file, side, edge } = setting;
  const [cast, was] = [castOf(file), verbOf(old)];
  const oldSlots = was ? PHRASES[was].rest : [];
  const { subject, rest } = PHRASES[verb];
  const condition: Condition = {};

  const isForSides = verb === 'holds' || verb === 'points';
  const who = old.lost ?? old.alive ?? old.by;
  const usual = file.side[verb === 'lost' ? enemyOf(setting) : side]?.name;
  if (subject && subject !== 'by') condition[subject] = who ?? usual;
  else if (subject && old.by && (!isForSides || meantBy(cast, 'side', old.by))) {
    condition.by = old.by;
  }

  for (const slot of rest) {
    if ('count' in slot) {
      const first = { turn: turnsOn(file, 4), roll: 4, points: 5, turns: null, figures: null };
      const count = old[slot.count] || first[slot.count];
      if (count) condition[slot.count] = count;
      continue;
    }
    const sort = SORTS[slot.name];
    const [kept] = oldSlots.flatMap((it) =>
      'name' in it && SORTS[it.name] === sort ? (old[it.name] ?? []) : [],
    );
    if (kept) condition[slot.name] = kept;
    else if (slot.name === 'to') condition.to = edge;
    else if (slot.name === 'left') condition.left = OPPOSITE[edge] ?? 'south';
    else if (sort !== 'who') {
      condition[slot.name] = file[sort]?.find(({ name }) => name)?.name ?? make(setting, sort);
    }
  }
  return condition;
}

const sizeOf = ({ figures }: UnitEntry) =>
  Object.values(figures).reduce((sum: number, count = 0) => sum + count, 0);

function breakOut(setting: Setting): Condition {
  const all = setting.file.side[setting.side]?.unit.reduce((sum, it) => sum + sizeOf(it), 0) ?? 0;
  return { ...withVerb(setting, 'left'), figures: Math.max(1, Math.round(all / 3)) };
}

function hunt(setting: Setting): Condition {
  const quarry = castOf(setting.file).who.find(
    (it) => it.key === `side.${enemyOf(setting)}.unit.0`,
  );
  return withVerb(setting, 'lost', { lost: quarry?.name });
}

type Start = { label: string; goal(setting: Setting): Omit<GoalEntry, 'side'> };

export const STARTS: Start[] = [
  { label: 'Hold a place', goal: (it) => ({ when: { holds: make(it, 'area'), turns: 2 } }) },
  { label: 'Break out', goal: (it) => ({ when: breakOut(it) }) },
  { label: 'Hold out', goal: ({ file }) => ({ when: { turn: turnsOn(file, 9) } }) },
  {
    label: 'Fetch a thing',
    goal: (it) => ({ when: { delivered: make(it, 'thing'), to: it.edge } }),
  },
  { label: 'Hunt a unit', goal: (it) => ({ when: hunt(it) }) },
  {
    label: 'Score points',
    goal: (it) => ({ points: 1, each_turn: true, when: withVerb(it, 'holds') }),
  },
];

/** The side that has fewest goals, which is the likeliest to want the next. */
export function neediest(file: Blueprint): number {
  const counts = file.side.map(
    ({ name }) => file.goal?.filter(({ side }) => folded(side) === folded(name)).length ?? 0,
  );
  return counts.indexOf(Math.min(...counts));
}

export function addGoal(setting: Setting, start: Start) {
  const { file, side } = setting;
  (file.goal ??= []).push({ side: file.side[side]?.name ?? '', ...start.goal(setting) });
}

/** Only a unit that comes on has a way in, and a reserve with a way in has no place of its own. */
export function giveOrders(unit: UnitEntry, orders: Partial<UnitEntry>) {
  Object.assign(unit, orders);
  if (!unit.arrives && !unit.returns) delete unit.enters;
  if (unit.arrives && unit.enters) unit.at = null;
}
