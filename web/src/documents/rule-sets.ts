// Named sets of house rules. A set goes on top of a scenario's own rules.

import { houseRules } from '../api/lab';
import type { Rule, RuleSet, RuleValue } from '../api/types';
import { SavedList } from './saved.svelte';

type Rules = Record<string, RuleValue>;

export const ruleSets = new SavedList(houseRules.list);

export const setsFor = (rulebook: string | undefined): RuleSet[] =>
  ruleSets.all.filter((set) => set.rulebook === rulebook);

/**
 * What a set must hold to give these values in any scenario: all that differs from the book, and
 * any return to the book that this scenario needs or that the set it replaces had.
 */
export function rulesToSave(options: Rule[], values: Rules, replaced: Rules = {}): Rules {
  return Object.fromEntries(
    options.flatMap(({ key, value: scenarios, default: books }) => {
      const value = values[key] ?? scenarios;
      return value !== books || value !== scenarios || value === replaced[key]
        ? [[key, value]]
        : [];
    }),
  );
}

/** Those of the options that a set has a value for. */
export const setBy = (options: Rule[], { rules }: RuleSet): Rule[] =>
  options.filter(({ key }) => key in rules);

export function isInUse(options: Rule[], values: Rules, set: RuleSet): boolean {
  const bearing = setBy(options, set);
  return bearing.length > 0 && bearing.every(({ key }) => values[key] === set.rules[key]);
}

/** Puts a set in place of those in use, or takes it off. Other changes stay. */
export function toggleSet(options: Rule[], values: Rules, set: RuleSet, all: RuleSet[]) {
  const inUse = all.filter((it) => isInUse(options, values, it));
  const isLeaving = isInUse(options, values, set);
  const leaving = (isLeaving ? [set] : inUse).flatMap((it) => setBy(options, it));
  const wanted: Rules = Object.fromEntries(leaving.map(({ key, value }) => [key, value]));
  if (!isLeaving) for (const { key } of setBy(options, set)) wanted[key] = set.rules[key] ?? '';
  for (const [key, value] of Object.entries(wanted)) values[key] = value;
}
