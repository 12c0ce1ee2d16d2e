// All that can be picked up and moved on the builder's table.

import type {
  BuilderMenu,
  Point,
  Prop,
  ScenarioCard,
  Shape,
  Terrain,
  UnitEntry,
} from '../../api/types';
import type { Blueprint } from '../../documents/tables';
import { distance, heading, minus, plus, turned } from '../../table/geometry';
import { type Man, muster, onTable } from '../../table/men';
import { capitalised, whose } from '../../widgets/words';
import type { Scale } from './blueprint';
import { endsOf, pointsOf } from './reshaping';

export type Thing = {
  /** The way to it in the file, as a problem names it: "side.0.unit.2". */
  key: string;
  sort: 'piece' | 'unit' | 'zone' | 'area' | 'marker';
  name: string;
  /** A unit or a marker is a disc of no size. */
  shape: Shape;
  facing?: number;
  men?: Man[];
  prop?: Prop;
  /** Why a unit is not on the table when the battle begins. */
  absence?: string;
  /** Writes a new shape, and for a unit a new facing, into a copy of the file. */
  put(file: Blueprint, shape: Shape, facing?: number): void;
};

/** A file, and the table that the server last made of it. */
export type InspectedFile = {
  file: Blueprint;
  card: ScenarioCard;
  /** The same with its hidden units and reserves on show, if any has a place. */
  parade?: ScenarioCard | null;
};

const absenceOf = ({ arrives, hidden }: UnitEntry) =>
  arrives ? 'in reserve' : hidden ? 'hidden' : undefined;

/** A file in which every unit that has a place stands there, unless they all do already. */
export function onParade(file: Blueprint): Blueprint | undefined {
  const copy = structuredClone(file);
  const absent = copy.side.flatMap(({ unit }) => unit).filter((it) => it.at && absenceOf(it));
  for (const unit of absent) unit.arrives = unit.enters = unit.hidden = undefined;
  return absent.length > 0 ? copy : undefined;
}

const FACING: Record<string, number> = { south: 0, west: 90, north: 180, east: 270 };

export const dot = (at: Point): Shape => ({ type: 'disc', at, radius: 0 });
export const spot = (shape: Shape, scale: Scale) => scale.pair(pointsOf(shape)[0] ?? [0, 0]);

export function pieces(terrain: Terrain[], scale: Scale): Thing[] {
  const counts: Record<string, number> = {};
  return terrain.map(({ kind, shape }, index) => ({
    key: `terrain.${index}`,
    sort: 'piece',
    name: `${capitalised(kind)} ${(counts[kind] = (counts[kind] ?? 0) + 1)}`,
    shape,
    put: ({ terrain: { [index]: entry } }, to) => entry && scale.reshape(entry, to),
  }));
}

export function zones(file: Blueprint, scale: Scale): Thing[] {
  return file.side.flatMap(({ name, zone }, side): Thing[] => {
    if (!zone) return [];
    const put: Thing['put'] = ({ side: { [side]: entry } }, to) => {
      if (entry) entry.zone = pointsOf(to).map(scale.pair);
    };
    const shape: Shape = { type: 'polygon', corners: zone.map(scale.point) };
    return [{ key: `side.${side}.zone`, sort: 'zone', name: `${whose(name)} zone`, shape, put }];
  });
}

/** A unit's men stand as the server last stood them, moved as far as the unit has moved since. */
export function units(file: Blueprint, pictured: InspectedFile, scale: Scale): Thing[] {
  const { field, opening } = pictured.parade ?? pictured.card;
  const everyone = muster(field, opening).filter(onTable);
  return file.side.flatMap((entry, side) =>
    entry.unit.flatMap((unit, index): Thing[] => {
      if (!unit.at) return [];
      const earlier = pictured.file.side[side]?.unit ?? [];
      const isSameList = earlier.length === entry.unit.length;
      const nth = isSameList ? index : earlier.findIndex(({ name }) => name === unit.name);
      const [was, id] = [earlier[nth], field.units.findIndex((it) => it.side === side) + nth];
      const usual = FACING[field.sides[side]?.edge ?? ''] ?? 0;
      const [at, facing] = [scale.point(unit.at), unit.facing ?? usual];
      const [from, turn] = [scale.point(was?.at ?? []), facing - (was?.facing ?? usual)];
      const carried = (man: Man) => ({
        ...man,
        at: plus(at, turned(minus(man.at, from), -turn)),
        facing: man.facing + turn,
      });
      const men = was?.at ? everyone.filter((man) => man.unit === id).map(carried) : [];
      const put: Thing['put'] = (file, to, faces = facing) => {
        const unit = file.side[side]?.unit[index];
        if (!unit) return;
        unit.at = spot(to, scale);
        if (faces !== facing || unit.facing !== null) unit.facing = ((faces % 360) + 360) % 360;
      };
      const key = `side.${side}.unit.${index}`;
      const absence = absenceOf(unit);
      return [{ key, sort: 'unit', name: unit.name, shape: dot(at), facing, men, absence, put }];
    }),
  );
}

/** Flags, camps and the objective. One that the file does not place is where the rules put it. */
export function markers(
  file: Blueprint,
  kit: BuilderMenu,
  { card }: InspectedFile,
  scale: Scale,
): Thing[] {
  const objective = kit.objectives.find(({ id }) => id === file.objective.kind);
  const found: Thing[] = [];
  function mark(
    [key, name]: [string, string],
    { kind, side }: { kind?: string | null; side: number | null },
    pair: number[] | null,
    write: (file: Blueprint, pair: number[]) => void,
  ) {
    const usual = card.opening.placement.props.find((it) => it.kind === kind && it.side === side);
    const at = pair ? scale.point(pair) : usual?.at;
    if (!kind || !at) return;
    const prop = { id: found.length, kind, side, at, carrier: null };
    const put: Thing['put'] = (file, to) => write(file, spot(to, scale));
    found.push({ key, sort: 'marker', name, shape: dot(at), prop, put });
  }
  for (const [side, entry] of file.side.entries()) {
    const kinds = { camp: kit.camp, flag: entry.flag && 'flag' };
    for (const word of ['camp', 'flag'] as const) {
      const title: [string, string] = [`side.${side}.${word}`, `${whose(entry.name)} ${word}`];
      mark(title, { kind: kinds[word], side }, entry[word], ({ side: { [side]: own } }, pair) => {
        if (own) own[word] = pair;
      });
    }
  }
  const kind = objective?.marker;
  mark(['objective.at', `The ${kind}`], { kind, side: null }, file.objective.at, (file, pair) => {
    file.objective.at = pair;
  });
  return found;
}

/** A line, with all the lines that are joined to it end to end. */
export function joinedTo(thing: Thing, things: Thing[]): Thing[] {
  const group = new Set([thing]);
  for (const member of group) {
    const ends = endsOf(member.shape);
    const meets = (end: Point) => ends.some((own) => distance(own, end) === 0);
    things.filter(({ shape }) => endsOf(shape).some(meets)).forEach((other) => group.add(other));
  }
  return [...group];
}

/** The whole degrees by which a hand has swung round a pivot, in fives. */
export const swing = (pivot: Point, from: Point, to: Point) =>
  5 * Math.round((heading(pivot, to) - heading(pivot, from)) / 5);
