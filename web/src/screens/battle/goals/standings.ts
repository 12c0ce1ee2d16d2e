// How the goals stand, in as few words as will do.

import type { GoalLine, SideId } from '../../../api/types';
import type { Battle } from '../../../play/battle.svelte';

export type Standing = {
  team: SideId[];
  /** There are none in a battle where nothing scores. */
  points: number | undefined;
  goals: GoalLine[];
};

export const isOwn = ({ seat }: Battle, team: SideId[]): boolean =>
  team.some((side) => seat.sides.includes(side));

/** One for each team that has goals or points, with the player's own first. */
export function standingsOf(battle: Battle): Standing[] {
  const { teams, scoreboard } = battle;
  return teams
    .map((team) => ({
      team,
      points: scoreboard.points[team[0] ?? 0],
      goals: scoreboard.goals.filter(({ side }) => team.includes(side)),
    }))
    .filter(({ points, goals }) => points !== undefined || goals.length > 0)
    .sort((a, b) => Number(isOwn(battle, b.team)) - Number(isOwn(battle, a.team)));
}

/** Those still to be gained come first, and each has its first line in before any has a second. */
export function linesOf({ goals }: Standing): string[] {
  const lines = goals.flatMap(({ progress, text, is_gained }) =>
    (progress.length > 0 ? progress : [text]).map((line, nth) => ({ line, nth, is_gained })),
  );
  lines.sort((a, b) => Number(a.is_gained) - Number(b.is_gained) || a.nth - b.nth);
  // Allies often have the same goal.
  return [...new Set(lines.map(({ line }) => line))];
}

/** What each team's goals are waiting for, the player's own first. Nothing is said twice, or said as the `clock` does. */
export function factsOf(standings: Standing[], clock: string): { team: SideId[]; text: string }[] {
  const said = new Set([clock]);
  return standings.flatMap((standing) =>
    linesOf(standing)
      .filter((text) => !said.has(text) && said.add(text))
      .map((text) => ({ team: standing.team, text })),
  );
}

export const hasGoals = ({ scoreboard }: Battle): boolean =>
  scoreboard.goals.length + scoreboard.points.length > 0;
