const KEY = 'tinwar.sums';
let isOn = $state(localStorage.getItem(KEY) === 'mine');

/** "Let me do the sum": the number to roll is hidden until a child has worked it out. */
export const sums = {
  get mine(): boolean {
    return isOn;
  },

  set mine(mine: boolean) {
    isOn = mine;
    localStorage.setItem(KEY, mine ? 'mine' : 'shown');
  },
};
