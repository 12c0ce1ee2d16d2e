/** Keeps a last number, letter or sign with the word before it, as in "Battalion 2" and "= ?". */
export const unbroken = (text: string) => text.replace(/ (?=\S{1,2}$)/, '\u00a0');
