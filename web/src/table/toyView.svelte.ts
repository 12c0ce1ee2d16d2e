import { storage } from '../api/storage';

const [KEY, PLAIN_KEY] = ['tinwar.view', 'tinwar.plain-toys'];
let wanted = $state(storage.get(KEY) === 'toys');
let plain = $state(storage.get(PLAIN_KEY) === 'yes');
let failed = $state(false);

/** Whether the table is shown as toys or as the map. The browser remembers. */
export const toyView = {
  get wanted(): boolean {
    return wanted;
  },

  set wanted(toys: boolean) {
    [wanted, failed] = [toys, false];
    storage.set(KEY, toys ? 'toys' : 'map');
  },

  /** Shadows and small details are left out, to spare a battery. */
  get plain(): boolean {
    return plain;
  },

  set plain(spare: boolean) {
    plain = spare;
    storage.set(PLAIN_KEY, spare ? 'yes' : 'no');
  },

  /** The toys were wanted, but could not be shown. */
  get failed(): boolean {
    return failed;
  },

  /** Falls back to the map. The choice is still remembered, since a lost screen often comes back. */
  fail() {
    [wanted, failed] = [false, true];
  },

  /** The player has seen why, and settles for the map. */
  dismiss() {
    this.wanted = false;
  },
};
