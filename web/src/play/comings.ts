// What the log shows of who has come onto the table and gone off it.

import type { Battlefield, Event, FigureId, Pose, UnitId } from '../api/types';

export type Comings = {
  /** By unit: how often it has been wiped out and then sent for again. */
  waves: Map<UnitId, number>;
  /** The figures that have left the table alive. */
  away: Set<FigureId>;
};

export function comingsOf({ figures, units }: Battlefield, events: Event[]): Comings {
  const comings: Comings = { waves: new Map(), away: new Set() };
  const poses = figures.map((): Pose => 'boxed');
  const isWipedOut = (unit: UnitId) =>
    figures.every((it, id) => it.unit !== unit || poses[id] === 'removed');

  for (const change of standing(events).flatMap(({ changes }) => changes)) {
    if (change.type !== 'place' && change.type !== 'pose') continue;
    const { figure } = change;
    const was = poses[figure];
    const now = change.type === 'pose' ? change.pose : 'standing';
    const unit = figures[figure]?.unit ?? -1;
    if (was === now) continue;
    if (was === 'removed' && units[unit]?.returns && isWipedOut(unit))
      comings.waves.set(unit, (comings.waves.get(unit) ?? 0) + 1);
    if (now === 'boxed' && was !== 'removed') comings.away.add(figure);
    else comings.away.delete(figure);
    poses[figure] = now;
  }
  return comings;
}

/** Those that have not been taken back. */
function standing(events: Event[]): Event[] {
  const kept: Event[] = [];
  for (let place = events.length - 1; place >= 0; place -= 1 + (events[place]?.takes_back ?? 0))
    kept.push(...events.slice(place, place + 1));
  return kept.reverse();
}
