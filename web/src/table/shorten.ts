/** A name cut to so many letters. It keeps its end, which is often all that tells it from the next. */
export function shorten(name: string, most: number): string {
  const letters = Array.from(name);
  if (letters.length <= most) return name;
  const start = Math.floor((most - 1) / 3);
  return [...letters.slice(0, start), '…', ...letters.slice(start + 1 - most)].join('');
}
