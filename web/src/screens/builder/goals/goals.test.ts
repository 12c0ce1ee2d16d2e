import { expect, test, vi } from 'vitest';
import type { BuilderGame, ConditionEntry, ScenarioFile } from '../../../api/types';
import { type Blueprint, blueprintOf } from '../../../documents/tables';
import { changeGame, remeasure, resize } from '../blueprint';
import { newSide } from '../sides';
import { onParade } from '../things';
import { carryToys } from '../troops';
import { grouped, negated, verbOf, VERBS, withPart } from './conditions';
import { addGoal, giveOrders, make, STARTS, withVerb } from './making';
import { castOf, keepingNames, meantBy, mentionsIn, rivalsOf } from './names';
import { reworded } from './problems';
import { clauseOf, goalSentence } from './wording';

vi.mock('../../../documents/toyBoxes', async (original) => ({
  ...(await original<object>()),
  toyBoxOf: () => ({
    troops: [
      { kind: 'rex', like: 'lizard' },
      { kind: 'lizard', like: 'tank' },
    ],
  }),
}));

const unit = (name: string) => ({
  name,
  at: null,
  facing: null,
  formation: null,
  figures: { rifleman: 3 },
});
const side = (name: string, ...units: string[]) => ({ name, team: null, unit: units.map(unit) });

function table(when?: ConditionEntry, more: object = {}): Blueprint {
  return blueprintOf({
    table: { unit: 'cm', width: 100, depth: 50 },
    objective: { kind: 'goals' },
    side: [side('Green', 'Able', 'Scout'), side('Tan', 'Captain')],
    area: [{ name: 'Gate', at: [50, 25], radius: 5.08 }],
    thing: [{ name: 'Plans', at: [25.4, 10] }],
    goal: when && [{ side: 'Green', when }],
    ...more,
  } as unknown as ScenarioFile);
}

function first<T>(list?: T[]): T {
  if (!list?.[0]) throw new Error('The list is empty.');
  return list[0];
}

const setting = (file: Blueprint) => ({ file, side: 0, edge: 'south', spot: [9, 9] });
const names = (file: Blueprint) => mentionsIn(file).map(({ name }) => name);
const unknown = (file: Blueprint) =>
  mentionsIn(file).filter(({ sort, name }) => !meantBy(castOf(file), sort, name));

test('a new name is followed wherever the old one was written, however it was spelled', () => {
  const file = table(
    { all: [{ not: { holds: ' gate' } }, { delivered: 'PLANS', to: 'Gate', by: 'Green’s Able' }] },
    { event: [{ name: 'Gate', when: { lost: 'green' } }] },
  );
  Object.assign(first(first(file.side).unit), { enters: 'Gate', arrives: { happened: 'Gate' } });
  keepingNames(file, () => {
    first(file.area).name = 'Door';
    first(file.thing).name = 'Map';
    first(file.side).name = 'Reds';
    first(first(file.side).unit).name = 'Baker';
  });
  expect(names(file)).toEqual(['Reds', 'Door', 'Door', 'Baker', 'Map', 'Reds', 'Door', 'Gate']);
  keepingNames(file, () => (first(file.event).name = 'Alarm'));
  expect(names(file).at(-1)).toBe('Alarm');
});

test('a unit takes its side’s name for as long as it has a namesake', () => {
  const file = table({ lost: 'Captain' });
  const rename = (name: string) =>
    keepingNames(file, () => (first(first(file.side).unit).name = name));
  rename('captain');
  expect(names(file)).toEqual(['Green', "Tan's Captain"]);
  rename('Captains');
  expect(names(file)).toEqual(['Green', 'Captain']);
});

test('a new side’s copy of an army does not take over the goals about it', () => {
  const file = table({ alive: 'Able' });
  first(first(file.side).unit).hidden = true;
  keepingNames(file, ({ side }) => side.push(newSide(side, ['green', 'Blue'])));
  expect(names(file)).toEqual(['Green', "Green's Able"]);
  expect(file.side[2]?.name).toBe('Blue');
  expect(file.side[2]?.unit[0]).not.toHaveProperty('hidden');
});

test('the second of two twins is still meant when the first has gone', () => {
  const file = table({ lost: 'Squad #2' }, { side: [side('Green', 'Squad', 'Squad')] });
  keepingNames(file, () => first(file.side).unit.shift());
  expect(names(file)).toEqual(['Green', 'Squad']);
});

test('a goal outlasts what it names', () => {
  const file = table({ any: [{ turn: 3 }, { holds: 'Gate' }] });
  keepingNames(file, () => (file.area = undefined));
  expect(unknown(file)).toMatchObject([{ key: 'goal.0.when.any.1.holds', name: 'Gate' }]);
});

test('a fault in an area is not laid at its goals’ door too', () => {
  const problems = ['area.0', 'goal.0.when.holds'].map((key) => ({ key, text: 'wrong' }));
  expect(reworded(problems, table({ holds: 'Gate' }))).toEqual(problems.slice(0, 1));
  expect(reworded(problems, table({ holds: 'Mill' }))[1]?.text).toContain('“Mill” has gone');
});

test('an area may not be called after a thing or an edge', () => {
  expect(rivalsOf(table(), 'area.0')).toEqual(['Plans', 'south', 'north', 'west', 'east']);
  expect(rivalsOf(table(), 'side.0.unit.1')).toEqual(['Able']);
  const file = table(undefined, { area: [{ name: 'treasure' }] });
  expect(make(setting(file), 'thing')).toBe('Treasure 2');
});

test('conditions nest only as far as they must', () => {
  const [a, b, c] = [{ turn: 1 }, { turn: 2 }, { turn: 3 }];
  expect(grouped('all', [{ all: [a, b] }, c])).toEqual({ all: [a, b, c] });
  expect(grouped('any', [{ all: [a, b] }, c])).toEqual({ any: [{ all: [a, b] }, c] });
  expect(withPart({ any: [a, b] }, 0)).toEqual(b);
  expect(withPart({ any: [a, b], by: 'Tan' }, 0)).toEqual({ any: [b], by: 'Tan' });
  expect(negated(negated(a))).toEqual(a);
  expect(negated({ not: a, by: 'Tan' })).toEqual({ all: [a], by: 'Tan' });
});

test('any verb can follow any other on a bare table, and leaves no blank', () => {
  for (const [from, to] of VERBS.flatMap((from) => VERBS.map((to) => [from, to] as const))) {
    const file = table(undefined, { area: undefined, thing: undefined });
    const when = withVerb(setting(file), to, withVerb(setting(file), from));
    expect(verbOf(when)).toBe(to);
    expect(unknown({ ...file, goal: [{ side: 'Green', when }] })).toEqual([]);
  }
});

test('another verb keeps the place, and a unit only if a unit can do it', () => {
  const old = { reached: 'north', figures: 2, by: 'Able' };
  expect(withVerb(setting(table()), 'left', old)).toEqual({
    left: 'north',
    figures: 2,
    by: 'Able',
  });
  expect(withVerb(setting(table()), 'holds', old)).toEqual({ holds: 'north' });
});

test('the ready starts fit the table', () => {
  const file = table(undefined, { turn_limit: 8 });
  for (const start of STARTS) addGoal(setting(file), start);
  expect(file.goal?.map((goal) => goalSentence(goal, 'round'))).toEqual([
    'Green wins when it holds Strongpoint for 2 rounds.',
    'Green wins when it gets away by the north edge with 2 figures.',
    'Green wins when it is round 8 or later.',
    'Green wins when it brings Treasure to the south edge.',
    'Green wins when Captain loses all its figures.',
    'Green scores 1 point each round when it holds Gate.',
  ]);
});

test('a group’s `by` is for all its parts', () => {
  const when = { by: 'Tan', all: [{ carried: 'Plans' }, { any: [{ roll: 5 }, { points: 2 }] }] };
  expect(clauseOf(when, 'it', 'turn')).toBe(
    'Tan carries Plans and (a die shows 5 or more or Tan has scored 2 points)',
  );
});

test('a reserve has a place or a way in, and is shown at its place', () => {
  const file = table();
  const able = first(first(file.side).unit);
  giveOrders(able, { at: [5, 5], arrives: { turn: 2 } });
  expect(onParade(file)?.side[0]?.unit[0]).toEqual({ ...unit('Able'), at: [5, 5] });
  giveOrders(able, { enters: 'east' });
  expect([able.at, onParade(file)]).toEqual([null, undefined]);
  giveOrders(able, { arrives: undefined });
  expect(able).toEqual(unit('Able'));
});

test('areas and things follow the table’s size and unit', () => {
  const file = table();
  resize(file, 200, 25.4);
  remeasure(file, 'in');
  expect(file.area).toEqual([{ name: 'Gate', at: [39.37, 5], radius: 2 }]);
  expect(file.thing).toEqual([{ name: 'Plans', at: [20, 2] }]);
});

test('in another game, each side’s goals pass to the one that takes its place', () => {
  const sides = [side('Green', 'Able'), side('Tan', 'Fox'), { ...side('Blue', 'Owl'), team: 'A' }];
  const file = table({ any: [{ lost: 'Blue' }, { holds: 'Gate', by: 'Tan' }] }, { side: sides });
  const bare = table(undefined, {
    objective: { kind: 'battle' },
    side: [side('Red', 'Knights'), side('Blue', 'Knights')],
  });
  changeGame(
    file,
    {
      bare,
      kit: { side_names: ['Red', 'Blue', 'Gold'] },
    } as unknown as BuilderGame,
    bare.table,
  );
  expect(names(file)).toEqual(['Red', 'Gold', 'Gate', 'Blue']);
  expect([file.objective.kind, file.side[2]?.team]).toEqual(['goals', 'A']);
});

test('in another game, only a table of the usual size takes that game’s', () => {
  const big = { unit: 'in', width: 72, depth: 72 };
  const game = { bare: table(undefined, { table: big }), kit: { side_names: [] } };
  const usual = table().table;
  const [untouched, resized] = [table(), table(undefined, { table: { ...usual, width: 77 } })];
  for (const file of [untouched, resized]) changeGame(file, game as unknown as BuilderGame, usual);
  expect([untouched.table, resized.table]).toEqual([big, { ...usual, width: 77 }]);
});

test('a toy from the box goes with its last figure, but a file’s own stays', () => {
  const [carried, own] = [new Set<string>(), { kind: 'spare', like: 'tank' }];
  let file = table(undefined, { troop: [own] });
  const enlist = (kind: string) => {
    const next = structuredClone(file);
    first(first(next.side).unit).figures = { [kind]: 1 };
    carryToys(next, file, carried);
    file = next;
    return file.troop?.map(({ kind }) => kind);
  };
  expect(enlist('rex')).toEqual(['spare', 'rex', 'lizard']);
  expect(enlist('lizard')).toEqual(['spare', 'lizard']);
  expect(enlist('rifleman')).toEqual(['spare']);
});
