// A scenario as its file has it, in the table's own unit, and the same things in micrometres.

import type {
  Length,
  Measure,
  Palette,
  Point,
  ScenarioFile,
  Shape,
  Terrain,
  TerrainEntry,
} from '../../api/types';
import { type Blueprint, blueprintOf } from '../../documents/tables';
import { ONE } from '../../table/geometry';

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

  piece(entry: TerrainEntry, palette: Palette): Terrain {
    const usual = palette.pieces.find(({ piece }) => piece.kind === entry.kind);
    const { polygon, line, width, at, radius, height } = entry;
    const or = (count: number | null, length = 0) => (count === null ? length : this.length(count));
    const shape: Shape = polygon
      ? { type: 'polygon', corners: polygon.map(this.point) }
      : line
        ? { type: 'strip', line: line.map(this.point), width: or(width, usual?.width) }
        : { type: 'disc', at: this.point(at ?? []), radius: or(radius) };
    return { kind: usual?.piece.kind ?? 'block', shape, height: or(height, usual?.piece.height) };
  }

  /** A line's width and a piece's height are left as they are. */
  reshape(entry: TerrainEntry, shape: Shape): TerrainEntry {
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

function movePiece(entry: TerrainEntry, move: Move) {
  entry.polygon &&= entry.polygon.map(move);
  entry.line &&= entry.line.map(move);
  entry.at &&= move(entry.at);
}

/** Everything but the terrain. */
function moveArmies({ objective, side: sides }: Blueprint, move: Move) {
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
  for (const entry of file.terrain) {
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
  for (const entry of [...file.terrain, ...file.box]) {
    movePiece(entry, move);
    for (const key of ['width', 'radius', 'height'] as const) entry[key] &&= converted(entry[key]);
  }
  moveArmies(file, move);
  const { width, depth } = file.table;
  file.table = { unit: measure, width: converted(width), depth: converted(depth) };
}

/** The same table and terrain, with another game's usual armies and rules. */
export function changeGame(file: Blueprint, bare: ScenarioFile) {
  const fresh = blueprintOf(structuredClone(bare));
  remeasure(fresh, new Scale(file.table.unit).measure);
  resize(fresh, file.table.width, file.table.depth);
  const { rulebook, rules, objective, troop, box, side } = fresh;
  Object.assign(file, { rulebook, rules, objective, troop, box, side });
}
