import type { Battlefield } from '../api/types';

/** The scenario has goals or orders of its own, as far as can be told without its secrets. */
export const hasPlot = ({ briefing, hidden, areas, things }: Battlefield): boolean =>
  briefing.length + hidden.length + areas.length + things.length > 0;
