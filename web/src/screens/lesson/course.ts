import { server } from '../../api/client';
import { storage } from '../../api/storage';
import { PERSON } from '../../api/commanders';
import type { ScenarioCard, ScenarioSource } from '../../api/types';
import { battleOf, go } from '../../route.svelte';
import { movedOn } from '../../widgets/doubleTap';
import { FIRST_OPPONENT } from '../choices/starters';

const keyOf = ({ rulebook }: { rulebook: string }) => `tinwar.learned.${rulebook}`;

/** The games whose lessons have been won in this browser, with at least half of their stars. */
export const learned = {
  has: ({ field }: ScenarioCard) => storage.get(keyOf(field)) === 'yes',
  add: (field: { rulebook: string }) => storage.set(keyOf(field), 'yes'),
};

export const startAgainstRecruit = ({ id, field }: ScenarioCard) =>
  fightRecruit({ type: 'built-in', id: id ?? '' }, field.sides.length);

/** A person has the first side. */
export async function fightRecruit(scenario: ScenarioSource, sides: number) {
  movedOn();
  const game = await server.start({
    scenario,
    commanders: Array.from({ length: sides }, (_, side) => (side === 0 ? PERSON : FIRST_OPPONENT)),
    teams: [],
    left_out: [],
    counts: [],
    rules: {},
    turn_limit: null,
  });
  go(battleOf(game.id));
}
