// Changes to goals, made through the editor so that they can be undone.

import type { Point } from '../../../api/types';
import type { TableEditor } from '../editor.svelte';
import { clearPlace, gapTo } from '../handling';
import { type Setting, usualRadius } from './making';

/** Gives a value, having added to the file anything that the value names. */
export type Maker<T> = (setting: Setting) => T;

/** Shares of the way along the halfway line, from its middle outwards. */
const ALONG = [0, 1, -1, 2, -2, 3, -3, 4, -4].map((step) => 0.5 + step / 10);

/** Clear ground, which is as near to one side as to the other if there is any such. */
function fairSpot(editor: TableEditor): Point {
  const { size, scale, file } = editor;
  const room = scale.length(usualRadius(file));
  const isEndOn = ['west', 'east'].includes(editor.card.field.sides[0]?.edge ?? '');
  const halfway = ALONG.map((share): Point =>
    isEndOn ? [size.width / 2, size.depth * share] : [size.width * share, size.depth / 2],
  );
  const isFree = (at: Point) =>
    editor.things.every(
      (it) => it.sort === 'zone' || gapTo(it, at) >= (it.sort === 'piece' ? room / 4 : room),
    );
  return halfway.find(isFree) ?? clearPlace(editor, [size.width / 2, size.depth / 2], room);
}

export function write(editor: TableEditor, side: number, change: Maker<unknown>) {
  const { scale, card } = editor;
  const spot = scale.pair(fairSpot(editor));
  const edge = editor.file.side[side]?.edge ?? card.field.sides[side]?.edge ?? 'south';
  editor.edit((file) => change({ file, side, edge, spot }));
}
