// What "Make it even" has found, as a table and a set-up of its own.

import { builder } from '../../api/builder';
import type { NewGame, ScenarioFile } from '../../api/types';
import { nameWith, unusedName } from '../../documents/names';
import { same } from '../../documents/same';
import { setups } from '../../documents/setups';
import { blueprintOf, savedTables, Table } from '../../documents/tables';
import { lineUp } from '../../widgets/line-up';

const commandersOf = ({ commanders, left_out }: NewGame) =>
  commanders.filter((_, side) => !left_out.includes(side));

/** It has a name of its own, and says for whom it was balanced. */
export async function balancedFile(text: string, game: NewGame): Promise<ScenarioFile> {
  const file = blueprintOf(await builder.open({ type: 'file', name: 'balanced.toml', text }));
  const commanders = commandersOf(game);
  const teams = game.teams.filter((_, side) => !game.left_out.includes(side));
  const sides = file.side.map(({ name }, side) => ({
    name: `${name} (${commanders[side]})`,
    team: teams[side] ?? side,
  }));
  const story = file.description?.replace(/ ?Balanced for .*$/, '') ?? '';
  file.description = `${story} Balanced for ${lineUp(sides)}.`.trim();
  const unsaved = Table.unsaved.map((it) => it.file);
  const others = unsaved.filter((other) => !same({ ...other, name: file.name }, file));
  const name = nameWith(file.name.replace(/ \(balanced\)( \d+)?$/, ''), ' (balanced)');
  return { ...file, name: unusedName(name, [...savedTables.all, ...others]) };
}

/** Its set-up begins with the commanders that it was balanced for. */
export function balancedTable(file: ScenarioFile, game: NewGame): Table {
  const [table, commanders] = [Table.of(file), commandersOf(game)];
  const sides = file.side.map(({ name }, side) => ({
    name,
    commander: commanders[side],
    isLeftOut: false,
    units: [],
  }));
  if (!setups.get(table.id)) setups.set(table.id, { rules: {}, sides });
  return table;
}
