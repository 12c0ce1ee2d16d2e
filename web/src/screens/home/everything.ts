import { builder } from '../../api/builder';
import { replays } from '../../api/replays';
import { nameWith } from '../../documents/names';
import { Table } from '../../documents/tables';
import { stemOf } from '../../widgets/download';
import { type TextFile, zipWith } from '../../widgets/zip';

/**
 * The host's zip file, with the unsaved tables that only this browser has. One with a fault could
 * not be imported, so it is `leftOut`, by name.
 */
export async function everything(): Promise<{ zip: Blob; leftOut: string[] }> {
  const zip = await replays.everything();
  const [files, leftOut]: [TextFile[], string[]] = [[], []];
  for (const { file, table } of Table.unsaved) {
    // Changes to a saved table come back beside it, so they need a name of their own.
    const name = table.saved ? nameWith(file.name, ' (unsaved)') : file.name;
    const checked = await builder.check({ ...file, name }).catch(() => undefined);
    if (checked?.problems.length === 0)
      files.push({ name: `unsaved-${files.length + 1}-${stemOf(name)}.toml`, text: checked.text });
    else leftOut.push(file.name.trim() || 'A table with no name');
  }
  return { zip: await zipWith(zip, files), leftOut };
}
