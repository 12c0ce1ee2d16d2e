// The shape of a condition: what sort it is, and how conditions are joined and taken apart.

import type { ConditionEntry as Condition } from '../../../api/types';

export const VERBS = [
  'holds',
  'reached',
  'left',
  'lost',
  'alive',
  'carried',
  'delivered',
  'destroyed',
  'points',
  'turn',
  'roll',
  'happened',
] as const;

/** The key that says what a plain condition is. */
export type Verb = (typeof VERBS)[number];
export type Joint = 'all' | 'any';

export const JOINTS: Record<Joint, string> = { all: 'and', any: 'or' };

/** The server sends null for a key that is not given. */
export const verbOf = (condition: Condition) => VERBS.find((verb) => condition[verb] != null);

export const jointOf = ({ all, any }: Condition): Joint | undefined =>
  all ? 'all' : any ? 'any' : undefined;

export const partsOf = ({ all, any }: Condition): Condition[] => all ?? any ?? [];

/** It and all that is inside it, each with its key as a problem would name it. */
export function unfolded(condition: Condition, key: string): [Condition, string][] {
  const inside = condition.not
    ? unfolded(condition.not, `${key}.not`)
    : partsOf(condition).flatMap((it, nth) => unfolded(it, `${key}.${jointOf(condition)}.${nth}`));
  return [[condition, key], ...inside];
}

/** With no more nesting than its meaning needs. A `by` is for all of a group, so that group stays. */
export function grouped(joint: Joint, parts: Condition[], by?: string | null): Condition {
  const flat = parts.flatMap((part) => (part.by ? undefined : part[joint]) ?? part);
  if (by) return { [joint]: flat, by };
  return flat.length === 1 && flat[0] ? flat[0] : { [joint]: flat };
}

/** A group with one of its parts replaced, or taken out. */
export function withPart(group: Condition, nth: number, part?: Condition): Condition {
  const parts = partsOf(group).toSpliced(nth, 1, ...(part ? [part] : []));
  return grouped(jointOf(group) ?? 'all', parts, group.by);
}

export function negated(condition: Condition): Condition {
  const { not, by } = condition;
  if (!not) return { not: condition };
  return by ? grouped('all', [not], by) : not;
}
