// Adding, copying and removing pieces, units and sides.

import type { Point, Terrain, TerrainEntry, ToyChoice, UnitEntry } from '../../api/types';
import { unusedName } from '../../documents/names';
import type { Blueprint } from '../../documents/tables';
import { minus } from '../../table/geometry';
import { clearPlace, spanOf } from './handling';
import { middleOf, type Motion, moved } from './reshaping';
import type { TableEditor } from './editor.svelte';
import { newSide } from './sides';

const numbersIn = (key: string) => key.split('.').map(Number).filter(Number.isInteger);

/** The entry that a key names, if it names a piece on the table or in the box. */
export function pieceAt(file: Blueprint, key: string): TerrainEntry | undefined {
  const [list, index] = key.split('.');
  return list === 'terrain' || list === 'box' ? file[list][Number(index)] : undefined;
}

export function unitAt(file: Blueprint, key: string): UnitEntry | undefined {
  const [side = -1, index = -1] = numbersIn(key);
  return key.includes('.unit.') ? file.side[side]?.unit[index] : undefined;
}

export const sideOf = (key: string) => numbersIn(key)[0] ?? 0;

export function lay(editor: TableEditor, entries: TerrainEntry[]) {
  const first = editor.file.terrain.length;
  editor.edit((file) => file.terrain.push(...entries));
  editor.choose(`terrain.${first}`);
}

/** Drops pieces that are drawn round the origin on clear ground. */
export function drop(editor: TableEditor, pieces: Terrain[], near: Point) {
  const by = clearPlace(editor, near, spanOf(pieces.map(({ shape }) => shape)) / 2);
  editor.together = true;
  lay(
    editor,
    pieces.map(({ kind, shape }) => editor.scale.entry(kind, moved(shape, [0, 0], { by }))),
  );
}

/** Copies the pieces in hand: to clear ground, or to the same place as seen from the other end. */
export function copyPieces(editor: TableEditor, opposite: boolean) {
  const { held, size, scale, file } = editor;
  const shapes = held.map(({ shape }) => shape);
  const middle = middleOf(shapes);
  const by = scale.snapped(minus(clearPlace(editor, middle, spanOf(shapes) / 2), middle));
  const motion: Motion = opposite ? { degrees: 180 } : { by };
  const copies = held.flatMap(({ key, shape }) => {
    const entry = structuredClone(pieceAt(file, key));
    const to = moved(shape, [size.width / 2, size.depth / 2], motion);
    return entry ? [scale.reshape(entry, to)] : [];
  });
  lay(editor, copies);
}

export function putInBox(editor: TableEditor, key: string) {
  const boxed = `box.${editor.file.box.length}`;
  editor.edit((file) => file.box.push(...file.terrain.splice(sideOf(key), 1)));
  editor.choose(boxed);
}

export function takeFromBox(editor: TableEditor, key: string, near: Point) {
  const [entry, laid] = [pieceAt(editor.file, key), `terrain.${editor.file.terrain.length}`];
  if (!entry) return;
  const { shape } = editor.pieceOf(entry);
  const by = minus(clearPlace(editor, near, spanOf([shape]) / 2), middleOf([shape]));
  editor.edit((file) => {
    const left = (entry.count ?? 1) - 1;
    file.box.splice(sideOf(key), 1, ...(left > 0 ? [{ ...entry, count: left }] : []));
    file.terrain.push(editor.scale.reshape({ ...entry, count: null }, moved(shape, by, { by })));
  });
  editor.choose(laid);
}

/** Clear ground in a side's zone. */
export function placeFor(editor: TableEditor, side: number): number[] {
  const { width, depth } = editor.size;
  const zone = editor.card.field.sides[side]?.zone;
  const wanted: Point = zone ? middleOf([zone]) : [width / 2, depth / 2];
  const room = Math.min(width, depth) / 14;
  return editor.scale.pair(clearPlace(editor, wanted, room, room * 1.5));
}

function newUnit({ kind, label, unit }: ToyChoice): UnitEntry {
  return { name: label, at: null, facing: null, formation: null, figures: { [kind]: unit } };
}

/** It is given a place unless all its side's other units are left to the players. */
export function addUnit(editor: TableEditor, side: number, like: UnitEntry | ToyChoice) {
  const units = editor.file.side[side]?.unit ?? [];
  const unit = 'figures' in like ? structuredClone(like) : newUnit(like);
  unit.name = unusedName(unit.name, units);
  unit.at = units.length === 0 || units.some(({ at }) => at) ? placeFor(editor, side) : null;
  if (unit.arrives && unit.enters) unit.at = null;
  editor.edit((file) => file.side[side]?.unit.push(unit));
  editor.choose(`side.${side}.unit.${units.length}`);
}

export function addSide(editor: TableEditor) {
  editor.edit(({ side: sides }) => sides.push(newSide(sides, editor.game.kit.side_names)));
}

export function aim(editor: TableEditor, kind: string) {
  const aimed = editor.game.kit.objectives.find(({ id }) => id === kind);
  editor.edit((file) => {
    const defender = aimed?.has_defender ? (file.side.at(-1)?.name ?? null) : null;
    file.objective = { kind, at: null, defender };
    for (const side of file.side) side.flag = null;
  });
}

/** Removes what is chosen. A zone or a marker goes back to being left to the rules. */
export function remove(editor: TableEditor) {
  const { chosen: key, held, card } = editor;
  if (!key) return;
  const [index = 0, nth = 0] = numbersIn(key);
  editor.edit((file) => {
    const side = file.side[index];
    const isHeld = (at: number) => held.some(({ key }) => key === `terrain.${at}`);
    const list = (['area', 'thing', 'goal', 'event'] as const).find((it) => key.startsWith(it));
    if (list) {
      file[list]?.splice(index, 1);
      // As the server has it, so that the table is seen to be as it was saved.
      if (file[list]?.length === 0) file[list] = undefined;
    } else if (key.startsWith('terrain'))
      file.terrain = file.terrain.filter((_, at) => !isHeld(at));
    else if (key.startsWith('box')) file.box.splice(index, 1);
    else if (key.startsWith('objective')) file.objective.at = null;
    else if (key.includes('.unit.')) side?.unit.splice(nth, 1);
    else if (side && key.endsWith('zone')) {
      [side.zone, side.edge] = [null, side.edge ?? card.field.sides[index]?.edge ?? 'south'];
    } else if (side) side[key.endsWith('flag') ? 'flag' : 'camp'] = null;
  });
  editor.choose(null);
}
