import type { Event, Luck, SideId } from '../api/types';

/** Of all that a side rolled among these events, and did not take back. */
export function luckOf(side: SideId, events: Event[]): Luck {
  const sum = { expected: 0, rolled: 0 };
  for (let place = events.length - 1; place >= 0; place -= 1 + (events[place]?.takes_back ?? 0)) {
    const luck = events[place]?.side === side ? events[place]?.luck : null;
    sum.expected += luck?.expected ?? 0;
    sum.rolled += luck?.rolled ?? 0;
  }
  return sum;
}
