import { storage } from '../../api/storage';

const KEY = 'tinwar.sums';
let isOn = $state(storage.get(KEY) === 'mine');

/** "Let me do the sum": the number to roll is hidden until a child has worked it out. */
export const sums = {
  get mine(): boolean {
    return isOn;
  },

  set mine(mine: boolean) {
    isOn = mine;
    storage.set(KEY, mine ? 'mine' : 'shown');
  },
};
