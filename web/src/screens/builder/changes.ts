// Adding, copying and removing pieces, units and sides.

import type { Point, Terrain, TerrainEntry, ToyChoice, UnitEntry } from '../../api/types';
import { unusedName } from '../../documents/names';
import type { Blueprint } from '../../documents/tables';
import { minus } from '../../table/geometry';
import { clearPlace, spanOf } from './handling';
import { middleOf, type Motion, moved } from './reshaping';
import type { Workshop } from './workshop.svelte';

export const EDGES = ['south', 'north', 'west', 'east'];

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

export function lay(shop: Workshop, entries: TerrainEntry[]) {
  const first = shop.file.terrain.length;
  shop.edit((file) => file.terrain.push(...entries));
  shop.choose(`terrain.${first}`);
}

/** Drops pieces that are drawn round the origin on clear ground. */
export function drop(shop: Workshop, pieces: Terrain[], near: Point) {
  const by = clearPlace(shop, near, spanOf(pieces.map(({ shape }) => shape)) / 2);
  shop.together = true;
  lay(
    shop,
    pieces.map(({ kind, shape }) => shop.scale.entry(kind, moved(shape, [0, 0], { by }))),
  );
}

/** Copies the pieces in hand: to clear ground, or to the same place as seen from the other end. */
export function copyPieces(shop: Workshop, opposite: boolean) {
  const { held, size, scale, file } = shop;
  const shapes = held.map(({ shape }) => shape);
  const middle = middleOf(shapes);
  const by = scale.snapped(minus(clearPlace(shop, middle, spanOf(shapes) / 2), middle));
  const motion: Motion = opposite ? { degrees: 180 } : { by };
  const copies = held.flatMap(({ key, shape }) => {
    const entry = structuredClone(pieceAt(file, key));
    const to = moved(shape, [size.width / 2, size.depth / 2], motion);
    return entry ? [scale.reshape(entry, to)] : [];
  });
  lay(shop, copies);
}

export function putInBox(shop: Workshop, key: string) {
  const boxed = `box.${shop.file.box.length}`;
  shop.edit((file) => file.box.push(...file.terrain.splice(sideOf(key), 1)));
  shop.choose(boxed);
}

export function takeFromBox(shop: Workshop, key: string, near: Point) {
  const [entry, laid] = [pieceAt(shop.file, key), `terrain.${shop.file.terrain.length}`];
  if (!entry) return;
  const { shape } = shop.pieceOf(entry);
  const by = minus(clearPlace(shop, near, spanOf([shape]) / 2), middleOf([shape]));
  shop.edit((file) => {
    const left = (entry.count ?? 1) - 1;
    file.box.splice(sideOf(key), 1, ...(left > 0 ? [{ ...entry, count: left }] : []));
    file.terrain.push(shop.scale.reshape({ ...entry, count: null }, moved(shape, by, { by })));
  });
  shop.choose(laid);
}

/** Clear ground in a side's zone. */
export function placeFor(shop: Workshop, side: number): number[] {
  const { width, depth } = shop.size;
  const zone = shop.card.field.sides[side]?.zone;
  const wanted: Point = zone ? middleOf([zone]) : [width / 2, depth / 2];
  const room = Math.min(width, depth) / 14;
  return shop.scale.pair(clearPlace(shop, wanted, room, room * 1.5));
}

function newUnit({ kind, label, unit }: ToyChoice): UnitEntry {
  return { name: label, at: null, facing: null, formation: null, figures: { [kind]: unit } };
}

/** It is given a place unless all its side's other units are left to the players. */
export function addUnit(shop: Workshop, side: number, like: UnitEntry | ToyChoice) {
  const units = shop.file.side[side]?.unit ?? [];
  const unit = 'figures' in like ? structuredClone(like) : newUnit(like);
  unit.name = unusedName(unit.name, units);
  unit.at = units.length === 0 || units.some(({ at }) => at) ? placeFor(shop, side) : null;
  shop.edit((file) => file.side[side]?.unit.push(unit));
  shop.choose(`side.${side}.unit.${units.length}`);
}

/** It has the first side's army, for the players to set out, and the least used edge. */
export function addSide(shop: Workshop) {
  shop.edit(({ side: sides }) => {
    const name = shop.game.kit.side_names.find((name) => sides.every((it) => it.name !== name));
    const users = (edge: string) => sides.filter((side) => side.edge === edge).length;
    const [edge = null] = EDGES.toSorted((a, b) => users(a) - users(b));
    const unit = structuredClone(sides[0]?.unit ?? []).map((it) => ({
      ...it,
      at: null,
      facing: null,
    }));
    const nothing = { zone: null, flag: null, camp: null, team: null, alignment: null };
    sides.push({ name: name ?? unusedName('Side', sides), edge, ...nothing, unit });
  });
}

/** Removes what is chosen. A zone or a marker goes back to being left to the rules. */
export function remove(shop: Workshop) {
  const { chosen: key, held, card } = shop;
  if (!key) return;
  const [index = 0, nth = 0] = numbersIn(key);
  shop.edit((file) => {
    const side = file.side[index];
    const isHeld = (at: number) => held.some(({ key }) => key === `terrain.${at}`);
    if (key.startsWith('terrain')) file.terrain = file.terrain.filter((_, at) => !isHeld(at));
    else if (key.startsWith('box')) file.box.splice(index, 1);
    else if (key.startsWith('objective')) file.objective.at = null;
    else if (key.includes('.unit.')) side?.unit.splice(nth, 1);
    else if (side && key.endsWith('zone')) {
      [side.zone, side.edge] = [null, side.edge ?? card.field.sides[index]?.edge ?? 'south'];
    } else if (side) side[key.endsWith('flag') ? 'flag' : 'camp'] = null;
  });
  shop.choose(null);
}
