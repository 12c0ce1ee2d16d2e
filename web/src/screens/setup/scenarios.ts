import type { Catalogue, ScenarioCard } from '../../api/types';
import { mine } from '../builder/mine.svelte';
import type { Scenario } from './plan.svelte';

export const builtIn = (card: ScenarioCard): Scenario => ({
  card,
  source: { type: 'built-in', id: card.id ?? '' },
});

/** All that can be chosen: the built-in ones, the user's own, and any file that has been opened. */
export const scenariosOf = (catalogue: Catalogue, opened?: Scenario): Scenario[] => [
  ...catalogue.scenarios.map(builtIn),
  ...mine.playable,
  ...(opened ? [opened] : []),
];

/** One that is only a file has no id, and is known by its text. */
export const isSame = (a: Scenario, b: Scenario): boolean =>
  a.card.id === b.card.id &&
  (a.card.id !== null || JSON.stringify(a.source) === JSON.stringify(b.source));
