// Changes to goals, made through the editor so that they can be undone.

import type { TableEditor } from '../editor.svelte';
import { clearPlace } from '../handling';
import { type Setting, usualRadius } from './making';

/** Gives a value, having added to the file anything that the value names. */
export type Maker<T> = (setting: Setting) => T;

export function write(editor: TableEditor, side: number, change: Maker<unknown>) {
  const { size, scale, card } = editor;
  const room = scale.length(usualRadius(editor.file));
  const spot = scale.pair(clearPlace(editor, [size.width / 2, size.depth / 2], room));
  const edge = editor.file.side[side]?.edge ?? card.field.sides[side]?.edge ?? 'south';
  editor.edit((file) => change({ file, side, edge, spot }));
}
