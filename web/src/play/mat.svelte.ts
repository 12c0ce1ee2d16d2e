import { storage } from '../api/storage';

const KEY = 'tinwar.hexes';
let laid = $state(storage.get(KEY) === 'yes');

/** Whether the hex mat is laid, in games that have one. The browser remembers. */
export const mat = {
  get laid(): boolean {
    return laid;
  },

  set laid(lay: boolean) {
    laid = lay;
    storage.set(KEY, lay ? 'yes' : 'no');
  },
};
