const KEY = 'tinwar.hexes';
let laid = $state(localStorage.getItem(KEY) === 'yes');

/** Whether the hex mat is laid, in games that have one. The browser remembers. */
export const mat = {
  get laid(): boolean {
    return laid;
  },

  set laid(lay: boolean) {
    laid = lay;
    localStorage.setItem(KEY, lay ? 'yes' : 'no');
  },
};
