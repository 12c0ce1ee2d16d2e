import type { SideEntry } from '../../api/types';
import { unusedName } from '../../documents/names';
import { EDGES, folded } from './goals/names';

/** It has the first side's army, for the players to set out, and the least used edge. */
export function newSide(sides: SideEntry[], names: string[]): SideEntry {
  const name = names.find((name) => sides.every((it) => folded(it.name) !== folded(name)));
  const users = (edge: string) => sides.filter((side) => side.edge === edge).length;
  const [edge = null] = EDGES.toSorted((a, b) => users(a) - users(b));
  const unit = structuredClone(sides[0]?.unit ?? []).map(
    // The first side's reserves and ambushes are part of its own story.
    ({ name, figures, formation, tags, rules }) => ({
      name,
      at: null,
      facing: null,
      figures,
      formation,
      tags,
      rules,
    }),
  );
  const nothing = { zone: null, flag: null, camp: null, team: null, alignment: null };
  return { name: name ?? unusedName('Side', sides), edge, ...nothing, unit };
}
