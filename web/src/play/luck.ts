import type { Event, Luck, SideId } from '../api/types';

/** Of all that a side rolled among these events. */
export function luckOf(side: SideId, events: Event[]): Luck {
  const sum = { expected: 0, rolled: 0 };
  for (const { luck } of events.filter((event) => event.side === side)) {
    sum.expected += luck?.expected ?? 0;
    sum.rolled += luck?.rolled ?? 0;
  }
  return sum;
}
