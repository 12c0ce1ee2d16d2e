// The areas and things of goals, as things to pick up on the builder's table.

import type { AreaEntry, Shape } from '../../../api/types';
import type { Blueprint } from '../../../documents/tables';
import type { Scale } from '../blueprint';
import { middleOf } from '../reshaping';
import { spanOf } from '../handling';
import { dot, spot, type Thing } from '../things';

/** The first is the usual one. */
export const LOOKS = ['treasure', 'flag', 'cone', 'objective'];

export const lookOf = (look?: string | null) => look?.trim().toLowerCase() ?? 'treasure';

/** Of an area that is a line and gives none. */
const USUAL_WIDTH = { cm: 10, in: 4 };

export function areas(file: Blueprint, scale: Scale): Thing[] {
  return (file.area ?? []).map((entry, nth) => ({
    key: `area.${nth}`,
    sort: 'area',
    name: entry.name,
    shape: scale.shape(entry, scale.length(USUAL_WIDTH[scale.measure])),
    put: ({ area }, to) => area?.[nth] && scale.reshape(area[nth], to),
  }));
}

export function prizes(file: Blueprint, scale: Scale): Thing[] {
  return (file.thing ?? []).map(({ name, at: pair, look }, nth) => {
    const at = scale.point(pair);
    const prop = { id: nth, kind: lookOf(look), side: null, at, carrier: null };
    const put: Thing['put'] = ({ thing }, to) => thing?.[nth] && (thing[nth].at = spot(to, scale));
    return { key: `thing.${nth}`, sort: 'marker', name, shape: dot(at), prop, put };
  });
}

/** An area of another shape, in the same place and about as big. */
export function recast(name: string, old: Shape, type: string, scale: Scale): AreaEntry {
  const [[x, y], radius] = [middleOf([old]), spanOf([old]) / 2];
  const off = (east: number, north: number) => scale.pair([x + east * radius, y + north * radius]);
  if (type === 'disc') return { name, at: off(0, 0), radius: scale.count(radius) };
  if (type === 'polygon')
    return { name, polygon: [off(-1, -1), off(1, -1), off(1, 1), off(-1, 1)] };
  return { name, line: [off(-2 / 3, 0), off(2 / 3, 0)], width: scale.count((radius * 2) / 3) };
}
