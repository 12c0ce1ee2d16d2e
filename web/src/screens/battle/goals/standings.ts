// How the goals stand, in as few words as will do.

import type { GoalLine, SideId } from '../../../api/types';
import type { Battle } from '../../../play/battle.svelte';

export type Standing = {
  team: SideId[];
  /** There are none in a battle where nothing scores. */
  points: number | undefined;
  goals: GoalLine[];
};

/** One for each team that has goals or points, with the player's own first. */
export function standingsOf({ teams, scoreboard, seat }: Battle): Standing[] {
  const isOwn = ({ team }: Standing) => Number(team.some((side) => seat.sides.includes(side)));
  return teams
    .map((team) => ({
      team,
      points: scoreboard.points[team[0] ?? 0],
      goals: scoreboard.goals.filter(({ side }) => team.includes(side)),
    }))
    .filter(({ points, goals }) => points !== undefined || goals.length > 0)
    .sort((a, b) => isOwn(b) - isOwn(a));
}

/** Those still to be gained come first. Allies often have the same goal, which is said once. */
export function gistOf({ goals }: Standing): string {
  const lines = goals
    .toSorted((a, b) => Number(a.is_gained) - Number(b.is_gained))
    .flatMap(({ progress, text }) => (progress.length > 0 ? progress : text));
  return [...new Set(lines)].join(' · ');
}

export const hasGoals = ({ scoreboard }: Battle): boolean =>
  scoreboard.goals.length + scoreboard.points.length > 0;
