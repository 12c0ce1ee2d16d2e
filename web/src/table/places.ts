// The areas and things that a scenario's goals speak of.

import type { AreaId, Battlefield, GoalLine, Point, Prop } from '../api/types';
import type { Looks } from './art/sides';
import type { Man } from './men';

/** In letters. The goals' own sentences have a name in full. */
export const LONGEST_PLACE_NAME = 22;
export const CHALK = '#fffdf2';
const BRASS = '#f5c64f';

/** The colour of the team that wants an area, or brass if rivals do. There is none if nobody does. */
export function tintOf(area: AreaId, goals: GoalLine[], { sides }: Battlefield, looks: Looks) {
  const wanting = goals.filter(({ areas }) => areas.includes(area));
  const [team, rival] = new Set(wanting.map(({ side }) => sides[side]?.team));
  if (team === undefined) return undefined;
  return rival === undefined ? looks(wanting[0]?.side ?? team).colours.shine : BRASS;
}

export type NamedThing = { name: string; at: Point };

/** Those that are still on the table, each where it lies or is carried. */
export function thingsOf({ things }: Battlefield, props: Prop[], men: Man[] = []): NamedThing[] {
  return things.flatMap(({ prop, name }) => {
    const it = props.find(({ id }) => id === prop);
    return it ? { name, at: men[it.carrier ?? -1]?.at ?? it.at } : [];
  });
}
