// A scenario as its file has it, in the table's own unit, and the same things in micrometres.

import type {
  AreaEntry,
  BuilderGame,
  Length,
  Measure,
  Palette,
  Point,
  Shape,
  TableEntry,
  Terrain,
  TerrainEntry,
} from '../../api/types';
import { same } from '../../documents/same';
import { type Blueprint, blueprintOf } from '../../documents/tables';
import { ONE } from '../../table/geometry';
import { keepingNames } from './goals/names';
import { newSide } from './sides';

/** The keys that give a piece or an area its shape. */
export type Drawn = Omit<AreaEntry, 'name'>;

/** Turns the file's numbers into lengths and back. */
export class Scale {
  readonly measure: Measure;

  constructor(unit: string) {
    this.measure = unit === 'cm' ? 'cm' : 'in';
  }

  length = (count: number): Length => Math.round(count * ONE[this.measure]);
  count = (length: Length): number => Number((length / ONE[this.measure]).toFixed(2)) + 0;
  point = ([x = 0, y = 0]: number[]): Point => [this.length(x), this.length(y)];
  pair = (point: Point): number[] => point.map(this.count);

  /** To a tenth, which is as fine as a hand is. */
  snapped = (point: Point): Point =>
    this.point(point.map((length) => Math.round((10 * length) / ONE[this.measure]) / 10));

  shape({ polygon, line, width, at, radius }: Drawn, usualWidth: Length = 0): Shape {
    if (polygon) return { type: 'polygon', corners: polygon.map(this.point) };
    if (!line) return { type: 'disc', at: this.point(at ?? []), radius: this.length(radius ?? 0) };
    const across = width == null ? usualWidth : this.length(width);
    return { type: 'strip', line: line.map(this.point), width: across };
  }

  piece(entry: TerrainEntry, palette: Palette): Terrain {
    const usual = palette.pieces.find(({ piece }) => piece.kind === entry.kind);
    const height = entry.height === null ? (usual?.piece.height ?? 0) : this.length(entry.height);
    return { kind: usual?.piece.kind ?? 'block', shape: this.shape(entry, usual?.width), height };
  }

  /** A line's width and a piece's height are left as they are. */
  reshape<Entry extends Drawn>(entry: Entry, shape: Shape): Entry {
    if (shape.type === 'polygon') entry.polygon = shape.corners.map(this.pair);
    else if (shape.type === 'strip') entry.line = shape.line.map(this.pair);
    else [entry.at, entry.radius] = [this.pair(shape.at), this.count(shape.radius)];
    return entry;
  }

  entry(kind: string, shape: Shape): TerrainEntry {
    const bare = { polygon: null, line: null, width: null, at: null, radius: null };
    return this.reshape({ kind, ...bare, height: null, count: null }, shape);
  }
}

type Move = (pair: number[]) => number[];

function movePiece(entry: Drawn, move: Move) {
  entry.polygon &&= entry.polygon.map(move);
  entry.line &&= entry.line.map(move);
  entry.at &&= move(entry.at);
}

/** Everything but the terrain and the areas. */
function moveArmies({ objective, side: sides, thing: things = [] }: Blueprint, move: Move) {
  for (const thing of things) thing.at = move(thing.at);
  objective.at &&= move(objective.at);
  for (const side of sides) {
    side.zone &&= side.zone.map(move);
    side.flag &&= move(side.flag);
    side.camp &&= move(side.camp);
    for (const unit of side.unit) unit.at &&= move(unit.at);
  }
}

const tidy = (count: number, places = 2) => Number(count.toFixed(places)) + 0;

/**
 * Everything keeps its place as a share of the table. A piece keeps its size too, unless it must
 * stretch to stay at an edge or joined to another, as a river or a castle's wall must.
 */
export function resize(file: Blueprint, width: number, depth: number) {
  const was = { ...file.table };
  if (width === was.width && depth === was.depth) return;
  const spread: Move = ([x = 0, y = 0]) => [
    x === was.width ? width : tidy((x / was.width) * width),
    y === was.depth ? depth : tidy((y / was.depth) * depth),
  ];
  const joints = file.terrain.flatMap(({ line }) => line?.map(String) ?? []);
  const isTied = ([x = 0, y = 0]: number[]) =>
    Math.min(x, y, was.width - x, was.depth - y) <= 0 ||
    joints.indexOf(`${x},${y}`) !== joints.lastIndexOf(`${x},${y}`);
  for (const entry of [...file.terrain, ...(file.area ?? [])]) {
    const points = entry.polygon ?? entry.line ?? [entry.at ?? []];
    const mean = (axis: number) =>
      points.reduce((sum, it) => sum + (it[axis] ?? 0), 0) / points.length;
    const [east = 0, north = 0] = spread([mean(0), mean(1)]).map((to, axis) => to - mean(axis));
    const slide: Move = ([x = 0, y = 0]) => [tidy(x + east), tidy(y + north)];
    movePiece(entry, points.some(isTied) ? spread : slide);
  }
  moveArmies(file, spread);
  Object.assign(file.table, { width, depth });
}

/** The same table, measured with the other ruler. */
export function remeasure(file: Blueprint, measure: Measure) {
  const factor = ONE[new Scale(file.table.unit).measure] / ONE[measure];
  const converted = (count: number) => tidy(count * factor, 3);
  const move: Move = (pair) => pair.map(converted);
  const pieces = [...file.terrain, ...file.box];
  for (const entry of [...pieces, ...(file.area ?? [])]) {
    movePiece(entry, move);
    for (const key of ['width', 'radius'] as const) entry[key] &&= converted(entry[key]);
  }
  for (const piece of pieces) piece.height &&= converted(piece.height);
  moveArmies(file, move);
  const { width, depth } = file.table;
  file.table = { unit: measure, width: converted(width), depth: converted(depth) };
}

/**
 * The same table, terrain, teams and goals, with another game's usual armies and rules.
 * A bare table that is still the old game's `usual` one becomes the new game's.
 */
export function changeGame(file: Blueprint, { bare, kit }: BuilderGame, usual: TableEntry) {
  if (file.terrain.length === 0 && same(file.table, usual)) {
    remeasure(file, new Scale(bare.table.unit).measure);
    resize(file, bare.table.width, bare.table.depth);
  }
  const fresh = blueprintOf(structuredClone(bare));
  remeasure(fresh, new Scale(file.table.unit).measure);
  resize(fresh, file.table.width, file.table.depth);
  const { rulebook, rules, troop, box, side } = fresh;
  const objective = file.objective.kind === 'goals' ? file.objective : fresh.objective;
  while (side.length < Math.min(file.side.length, kit.side_names.length)) {
    side.push(newSide(side, kit.side_names));
  }
  // Each side's goals pass to the one that takes its place.
  keepingNames(file, ({ side: old }) =>
    side.forEach((heir, nth) => {
      if (old[nth]) [old[nth].name, heir.team] = [heir.name, old[nth].team];
    }),
  );
  Object.assign(file, { rulebook, rules, objective, troop, box, side });
}
