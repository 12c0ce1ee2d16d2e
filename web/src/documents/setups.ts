// A set-up holds only what was chosen, and goes by names, so it still fits once its table has changed.

import type { Joiner, Measure, Play, RuleValue } from '../api/types';
import { Drafts } from './drafts.svelte';

/** A choice lapses when the table itself no longer has the value that it was changed `from`. */
export type Override<T> = { from: T; to: T };

/** Nobody is allied, or the people are against the computer, or each side's team is picked. */
export type Alliances = 'none' | 'people' | 'picked';

/** How many there are of each kind. */
export type Toys = Record<string, number>;

/** A toy may be called "constructor", which every object seems to have. */
export const countOf = (toys: Partial<Toys>, kind: string): number =>
  (Object.hasOwn(toys, kind) && toys[kind]) || 0;

export type SideChoices = {
  name: string;
  commander?: string;
  /** On a real table. */
  realCommander?: Override<string>;
  isLeftOut: boolean;
  team?: Override<number>;
  toys?: Override<Toys>;
  units: { name: string; counts: Record<string, Override<number>> }[];
};

export type Choices = {
  play?: Override<Play>;
  ruler?: Override<Measure>;
  turnLimit?: Override<number>;
  alliances?: Override<Alliances>;
  usesToyBox?: Override<boolean>;
  /** The sides that were added to the table's own, in order. */
  joiners?: Joiner[];
  rules: Record<string, Override<RuleValue>>;
  sides: SideChoices[];
};

/** One for each table, by its id, whether it is built in or the user's own. */
export const setups = new Drafts<Choices>({
  name: 'setup',
  isSound: ({ rules, sides }) => !!rules && !!sides?.every(({ units }) => Array.isArray(units)),
  spares: { are: () => true, most: 300 },
});
