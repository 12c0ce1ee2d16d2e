import { listed } from './words';

/** "Green and Blue against Tan" */
export function lineUp(sides: { name: string; team: number }[]): string {
  const teams = [...new Set(sides.map(({ team }) => team))];
  const allies = (team: number) => sides.filter((it) => it.team === team).map(({ name }) => name);
  return teams.map((team) => listed(allies(team))).join(' against ');
}
