// From an address to the table that it means.

import { builder } from '../../api/builder';
import { Refused } from '../../api/client';
import type { Catalogue } from '../../api/types';
import { setups } from '../../documents/setups';
import { savedTables, Table } from '../../documents/tables';
import { builderOf, type BuilderMode } from '../../route.svelte';
import { TableEditor } from './editor.svelte';

/** They outlast the screen, so that a table's undos and photo are still there after a battle. */
const editors = new Map<string, TableEditor>();
let games: TableEditor['games'] | undefined;

/**
 * An address that asks for a new table, or for the last one, has no editor of its own. It is
 * replaced by that table's address.
 */
export async function editorAt(
  catalogue: Catalogue,
  id = '',
  mode?: BuilderMode,
): Promise<TableEditor | undefined> {
  const here = location.hash;
  await savedTables.refresh();
  games ??= (await builder.games()) as TableEditor['games'];
  const table = new Table(id);
  if (table.content) {
    const editor = editors.get(id) ?? new TableEditor(games, table, table.content);
    editors.set(id, editor);
    return editor;
  }
  const meant = await tableMeantBy(id, catalogue, games);
  const isFromSetup = mode === 'set-up' || mode === 'umpire';
  if (isFromSetup) setups.set(meant.id, setups.get(id));
  if (location.hash === here) location.replace(builderOf(meant.id, id === 'surprise' ? id : mode));
}

async function tableMeantBy(id: string, catalogue: Catalogue, [{ bare }]: TableEditor['games']) {
  const begin = (file = bare) => Table.begin(file, { isSpare: true });
  if (id === 'new' || id === 'surprise') return begin();
  if (id === '' || id === 'file') return Table.unsaved[0]?.table ?? begin();
  if ([...catalogue.scenarios, ...catalogue.lessons].some((card) => card.id === id)) {
    return begin(await builder.open({ type: 'built-in', id }));
  }
  const gone = 'There is no such table. It may have been deleted, or be another browser’s draft.';
  const text = new Table(id).saved?.problem ?? (savedTables.problem || gone);
  throw new Refused({ code: 'not-found', text, rule: null });
}

/** Goes on to another table. One that was never used is not worth coming back to. */
export function moveOn({ table }: TableEditor, address: string) {
  if (table.saved || table.hasUnsavedWork) location.assign(address);
  else location.replace(address);
}
