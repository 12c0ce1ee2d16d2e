/** The server allows no longer name. */
const MOST_LETTERS = 80;

/** As much of a name as leaves room for its ending. */
export const nameWith = (name: string, ending: string): string =>
  [...name].slice(0, MOST_LETTERS - ending.length).join('') + ending;

/** "Squad 3", if there are already a Squad and a Squad 2. */
export function unusedName(wanted: string, others: { name: string }[]): string {
  const stem = wanted.trim().replace(/ \d+$/, '');
  const isFree = (name: string) => others.every((other) => other.name !== name.trim());
  const numbered = others.map((_, nth) => nameWith(stem, ` ${nth + 2}`));
  return [wanted, ...numbered].find(isFree) ?? wanted;
}

/** The one with this very name, or else one whose name differs only in capitals or spacing. */
export function namesakeOf<T extends { name: string }>(wanted: string, all: T[]): T | undefined {
  const plain = (name: string) => name.replace(/\s/g, '').toLowerCase();
  return (
    all.find(({ name }) => name === wanted.trim()) ??
    all.find(({ name }) => plain(name) === plain(wanted))
  );
}
