/** A name cut to so many letters. It keeps its end, which is often all that tells it from the next. */
export function shorten(name: string, most: number): string {
  const letters = Array.from(name);
  if (letters.length <= most) return name;
  const start = withoutStub(letters, Math.floor((most - 1) / 3));
  const end = withoutStub(letters.toReversed(), most - 1 - start.length).toReversed();
  return [...start, '…', ...end].join('');
}

/** The words on each side of "Papa's Grumpy Socks's", if they name an army whose name is long. */
export function withoutArmy(words: string, sides: { name: string }[]) {
  const found = sides.flatMap(({ name }, side) => {
    const [before = '', rest = ''] = words.split(name);
    const after = /^['’]s? (.+)/.exec(rest)?.[1];
    return after && name.length > 6 ? { before, side, after: shorten(after, 18) } : [];
  });
  // One army's name may be the end of another's.
  return found.sort((a, b) => a.before.length - b.before.length)[0];
}

/** The first so many letters, less any scrap of a word that they end in. */
function withoutStub(letters: string[], count: number): string[] {
  const space = letters.lastIndexOf(' ', count);
  return letters.slice(0, space > 0 && count - space <= 3 ? space : count);
}
