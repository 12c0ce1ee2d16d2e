import { expect, test } from 'vitest';
import type { Commander, ScenarioCard } from '../../api/types';
import { builtIn } from '../../documents/scenarios.svelte';
import { menIn, type WantedRank } from './choices';
import { Plan } from './plan.svelte';

const COMMANDERS = [{ id: 'person' }, { id: 'sergeant', usual: true }] as Commander[];

/** Each side's units, with their riflemen. */
function planOf(armies: Record<string, Record<string, number>>, toHit = 4): Plan {
  const sides = Object.keys(armies).map((name, team) => ({ name, team }));
  const units = Object.values(armies).flatMap((army, side) =>
    Object.entries(army).map(([name, count]) => ({ name, side, count })),
  );
  const card = {
    field: { sides, units, play: 'screen', turn_limit: 30, prices: [] },
    ranks: units.map(({ count }, unit) => ({ unit, kind: 'rifleman', count })),
    kinds: ['rifleman', 'bazooka'].map((id) => ({ id, label: id })),
    rules: [{ key: 'to_hit', value: toHit }],
  };
  return new Plan(builtIn(card as unknown as ScenarioCard), COMMANDERS);
}

const ARMIES = { Green: { Able: 5, Baker: 4 }, Tan: { Fox: 5 }, Blue: { Owl: 3 } };

function chosen(): Plan {
  const plan = planOf(ARMIES);
  Object.assign(plan, { venue: 'real-dice', turnLimit: 9, alliances: 'picked', leftOut: [2] });
  [plan.commanders[1], plan.rules.to_hit] = ['recruit', 5];
  Object.assign(plan.wantedRanks[1] ?? {}, { wanted: 8 });
  plan.recruit(2, 'bazooka', 2);
  return plan;
}

function carriedTo(plan: Plan) {
  plan.content = JSON.parse(JSON.stringify(chosen().content));
  return plan.game;
}

test('a set-up keeps nothing until something is chosen, and then keeps it all', () => {
  expect(planOf(ARMIES).content).toBeUndefined();
  expect(carriedTo(planOf(ARMIES))).toEqual(chosen().game);
});

test('choices follow their sides and units when those are moved or renamed', () => {
  const game = carriedTo(planOf({ Tan: { Vixen: 5 }, Green: { Baker: 4 }, Blue: { Owl: 3 } }));
  expect(game.commanders[0]).toBe('recruit');
  expect(game.counts).toEqual([
    { unit: 0, kind: 'bazooka', count: 2 },
    { unit: 1, kind: 'rifleman', count: 8 },
  ]);
});

test('a later change to the table wins over a choice, and two sides always play', () => {
  const game = carriedTo(planOf({ Green: { Able: 5, Baker: 6 }, Blue: { Owl: 3 } }, 3));
  expect(game).toMatchObject({ rules: {}, counts: [], left_out: [], turn_limit: 9 });
  expect(game.rules).toEqual({});
});

test('counted toys wait while the battle is on the screen', () => {
  const plan = planOf(ARMIES);
  plan.count(1, 'bazooka', 1);
  expect(plan.game.toys).toEqual([null, null, null]);
  plan.venue = 'real-table';
  expect(plan.game.toys).toEqual([null, { rifleman: 5, bazooka: 1 }, null]);
});

test('an engine is not one of the men', () => {
  const figures = [{ unit: 1, kind: 'engine', label: 'Engine', counts: false }];
  const ranks = [
    { unit: 0, kind: 'archer', label: 'Archer', wanted: 2 },
    { unit: 1, kind: 'engine', label: 'Engine', wanted: 3 },
  ];
  expect(menIn({ field: { figures } } as ScenarioCard, ranks as WantedRank[])).toBe(2);
});
