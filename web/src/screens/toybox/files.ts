// A toy box as a TOML file, out and in.

import { toyBoxRequests } from '../../api/toyBoxes';
import type { ToyBoxView } from '../../api/types';
import { toyBoxes } from '../../documents/toyBoxes';
import { download } from '../../widgets/download';
import { textOf } from '../../widgets/upload';

export async function exportToyBox(game: string) {
  const text = await toyBoxRequests.export(game);
  download(`${game}-toy-box.toml`, new Blob([text], { type: 'application/toml' }));
}

/** Gives the box that the toys went into, which is that of the game that the file names. */
export async function importToyBox(file: File): Promise<ToyBoxView> {
  return toyBoxes.change(toyBoxRequests.import(file.name, await textOf(file)));
}

/** Bytes. A saved game may be far larger, and is not worth reading as text. */
const LARGEST = 4_000_000;

/** A scenario may have troops too, but it also has a table and sides. */
export async function isToyBox(file: File): Promise<boolean> {
  const text = file.size > LARGEST ? '' : await textOf(file).catch(() => '');
  const has = (keys: string) => new RegExp(`^[ \\t[]*(${keys})[ \\t]*[\\].=]`, 'm').test(text);
  return has('owned|troop') && !has('table|side');
}
