/** Nothing that can fail is shown as certain, and nothing that can happen as hopeless. */
export function percent(share: number, places = 0): string {
  const least = 10 ** -places;
  const isBetween = share > 0 && share < 1;
  const shown = isBetween ? Math.min(Math.max(100 * share, least), 100 - least) : 100 * share;
  return `${shown.toFixed(places)}%`;
}
