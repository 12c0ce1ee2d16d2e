import type { ScenarioCard } from '../../api/types';

/** The commander who plays a beginner. */
export const FIRST_OPPONENT = 'recruit';

/** Whether it is its game's first battle, which is marked “Start here”. */
export const isStarter = ({ id, field }: ScenarioCard, scenarios: ScenarioCard[]) =>
  scenarios.find((it) => it.field.game === field.game)?.id === id;
