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
