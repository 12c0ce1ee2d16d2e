// What "Surprise me" is showing. The same choices and seed give the same table, so only they are kept.

import type { TableEntry } from '../api/types';
import { Drafts } from './drafts.svelte';
import type { Toys } from './setups';

type Surprise = {
  /** The id of the table whose builder it is open in. */
  over: string;
  game: string;
  table: TableEntry;
  toys: Toys[];
  seed: number;
};

/** It lasts until its table is edited or played, or its dialog is closed. */
export const surpriseInHand = new Drafts<Surprise>({
  name: 'surprise',
  isSound: ({ table, toys, seed }) =>
    !!table?.unit && !!toys?.length && toys.every(Boolean) && typeof seed === 'number',
  spares: { are: () => true, most: 1 },
}).at('latest');
