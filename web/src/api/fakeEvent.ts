// For tests: an event in which nothing happens but what is given.

import type { Event } from './types';

export const event = (text: string, parts: Partial<Event> = {}): Event => ({
  text,
  heading: false,
  urgent: false,
  rule: null,
  side: null,
  clock: null,
  dice: [],
  cards: [],
  luck: null,
  sound: null,
  marks: [],
  restore: null,
  changes: [],
  sweep: false,
  tokens: [],
  ...parts,
});
