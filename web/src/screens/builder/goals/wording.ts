// A condition as a row of words, some of which are choices. The pickers and the plain sentences share it.

import type {
  ConditionEntry as Condition,
  EventEntry,
  GoalEntry,
  UnitEntry,
} from '../../../api/types';
import type { Blueprint } from '../../../documents/tables';
import { jointOf, JOINTS, partsOf, type Verb, verbOf } from './conditions';
import { EDGES, type SORTS } from './names';

export type NameSlot = { name: keyof typeof SORTS };
export type CountSlot = {
  count: 'turn' | 'roll' | 'points' | 'turns' | 'figures';
  /** It is also what a file means by giving none. */
  least: number;
  most?: number;
  before?: string;
  /** What is counted. "turn" stands for the game's own word. */
  noun?: string;
  after?: string;
  /** Giving none means all of them. */
  orAll?: boolean;
};

export type Phrase = { subject?: NameSlot['name']; verb: string; rest: (NameSlot | CountSlot)[] };

const FIGURES: CountSlot = { count: 'figures', least: 1, noun: 'figure' };
const TURNS: CountSlot = { count: 'turns', least: 1, noun: 'turn' };
const WITH = { ...FIGURES, before: 'with' };

export const PHRASES: Record<Verb, Phrase> = {
  holds: { subject: 'by', verb: 'holds', rest: [{ name: 'holds' }, { ...TURNS, before: 'for' }] },
  reached: { subject: 'by', verb: 'reaches', rest: [{ name: 'reached' }, WITH] },
  left: { subject: 'by', verb: 'gets away by', rest: [{ name: 'left' }, WITH] },
  lost: { subject: 'lost', verb: 'loses', rest: [{ ...FIGURES, orAll: true }] },
  alive: { subject: 'alive', verb: 'still has', rest: [FIGURES] },
  carried: { subject: 'by', verb: 'carries', rest: [{ name: 'carried' }] },
  delivered: { subject: 'by', verb: 'brings', rest: [{ name: 'delivered' }, { name: 'to' }] },
  destroyed: { subject: 'by', verb: 'destroys', rest: [{ name: 'destroyed' }] },
  points: {
    subject: 'by',
    verb: 'has scored',
    rest: [{ count: 'points', least: 1, noun: 'point' }],
  },
  turn: { verb: 'it is turn', rest: [{ count: 'turn', least: 1, after: 'or later' }] },
  roll: { verb: 'a die shows', rest: [{ count: 'roll', least: 1, most: 6, after: 'or more' }] },
  happened: {
    verb: 'it is after',
    rest: [{ name: 'happened' }, { ...TURNS, least: 0, before: 'by' }],
  },
};

export const NOT = 'it is not true that';
export const ALL = 'all its figures';

/** Army Guy's turns are rounds. */
export const inTermsOf = (turn: string, words: string) => words.replace(/\bturn\b/, turn);

export const plural = (noun: string, count: number) => (count === 1 ? noun : `${noun}s`);

export const placeName = (name: string) => (EDGES.includes(name) ? `the ${name} edge` : name);

/** `it` stands for whomever the condition is about, unless it names another. */
export function clauseOf(condition: Condition, it: string, turn: string): string {
  const [joint, verb, who] = [jointOf(condition), verbOf(condition), condition.by ?? it];
  const inner = (part: Condition) =>
    jointOf(part) ? `(${clauseOf(part, who, turn)})` : clauseOf(part, who, turn);
  if (condition.not) return `${NOT} ${inner(condition.not)}`;
  if (joint) return partsOf(condition).map(inner).join(` ${JOINTS[joint]} `);
  if (!verb) return '…';
  const said = (slot: NameSlot | CountSlot) => {
    if ('name' in slot) return [slot.name === 'to' && 'to', placeName(condition[slot.name] ?? '')];
    const { before, noun, after, least, orAll } = slot;
    const count = condition[slot.count] ?? least;
    if (orAll && condition[slot.count] == null) return [ALL];
    if (before && count === least) return [];
    return [before, String(count), noun && plural(inTermsOf(turn, noun), count), after];
  };
  const { subject, verb: words, rest } = PHRASES[verb];
  const first = subject && (condition[subject] ?? it);
  return [first, inTermsOf(turn, words), ...rest.flatMap(said)].filter(Boolean).join(' ');
}

export function goalSentence({ side, points, each_turn, when }: GoalEntry, turn: string): string {
  const prize = points == null ? 'wins' : `scores ${points} ${plural('point', points)}`;
  return `${side} ${prize}${each_turn ? ` each ${turn}` : ''} when ${clauseOf(when, 'it', turn)}.`;
}

export function eventSentence({ name, say, when }: EventEntry, turn: string): string {
  const start = `${name ?? 'Something'} happens when ${clauseOf(when, 'anyone', turn)}`;
  return say ? `${start}: “${say}”` : `${start}.`;
}

/** What is out of the ordinary about a unit, in a word or two each. */
export function ordersOf({ arrives, hidden, returns, waits }: UnitEntry): string[] {
  const orders = [arrives && 'in reserve', hidden && 'hidden', returns && 'comes back'];
  return [...orders, waits && 'waits'].filter((it) => typeof it === 'string');
}

/** What to call a goal, event, area, thing or unit. */
export function titleOf(file: Blueprint, key: string): string | undefined {
  const [list, index, , unit] = key.split('.');
  const nth = Number(index);
  if (list === 'goal') return `Goal ${nth + 1}`;
  if (list === 'event') return file.event?.[nth]?.name ?? `Event ${nth + 1}`;
  if (list === 'area' || list === 'thing') return file[list]?.[nth]?.name;
  return list === 'side' ? file.side[nth]?.unit[Number(unit)]?.name : undefined;
}
