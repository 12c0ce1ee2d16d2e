// The set-up of a campaign that has not yet begun.

import { Drafts } from './drafts.svelte';
import type { Choices } from './setups';

export type CharterDraft = {
  name: string;
  fantasy: boolean;
  sides: { name: string; dark: boolean }[];
  /** The kinds that may be bought besides the book's. Until some are picked, those that are owned. */
  toys?: string[];
  choices: Choices | undefined;
};

/** There is only one, as there is only one address for it. */
export const nextCharter = new Drafts<CharterDraft>({
  name: 'charter',
  isSound: ({ sides }) => sides?.length === 2,
  spares: { are: () => true, most: 1 },
}).at('next');
