// What the tests of the pack's HTML and of its PDF share.

import type { Catalogue, Paper } from '../src/api/types';

export const PAPERS: [Paper, number[]][] = [
  ['a4', [210, 297]],
  ['letter', [215.9, 279.4]],
];
export const STARTERS = ['first-skirmish', 'fireteams', 'two-battalions', 'first-joust'];

/** Every switch and choice changed, and every distance as long to write as it can be. */
export function everyRuleChanged(scenarios: Catalogue['scenarios'], id: string) {
  const options = scenarios.find((card) => card.id === id)?.rules ?? [];
  const changed = options.map(({ key, kind, value }) => {
    if (kind.type === 'switch') return [key, !value];
    if (kind.type === 'choice') return [key, kind.choices.find((it) => it.id !== value)?.id];
    return [key, kind.whole ? value : Number(value) + 0.25];
  });
  return Object.fromEntries(changed);
}
