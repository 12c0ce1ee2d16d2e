// The size of paper that this browser's printer has.

import { storage } from '../../api/storage';
import type { Paper } from '../../api/types';

export const PAPERS: { id: Paper; label: string }[] = [
  { id: 'a4', label: 'A4' },
  { id: 'letter', label: 'Letter' },
];

const KEY = 'paper';
const LETTER_LANDS = /-(US|CA|MX|PH|CL|CO|VE)$/;

export const usualPaper = {
  /** The last that was chosen, or else a guess from the browser's language. */
  get: (): Paper =>
    PAPERS.find(({ id }) => id === storage.get(KEY))?.id ??
    (LETTER_LANDS.test(navigator.language) ? 'letter' : 'a4'),
  set: (paper: Paper) => storage.set(KEY, paper),
};
