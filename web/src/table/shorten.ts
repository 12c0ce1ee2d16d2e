/** A name cut to so many letters. It keeps its end, which is often all that tells it from the next. */
export function shorten(name: string, most: number): string {
  const letters = Array.from(name);
  if (letters.length <= most) return name;
  const start = withoutStub(letters, Math.floor((most - 1) / 3));
  const end = withoutStub(letters.toReversed(), most - 1 - start.length).toReversed();
  return [...start, '…', ...end].join('');
}

/** The first so many letters, less any scrap of a word that they end in. */
function withoutStub(letters: string[], count: number): string[] {
  const space = letters.lastIndexOf(' ', count);
  return letters.slice(0, space > 0 && count - space <= 3 ? space : count);
}
