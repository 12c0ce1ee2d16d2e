// The requests that the odds page makes of the server.

import { read, send } from './client';
import type { OddsGame, OddsView, Situation } from './types';

export const odds = {
  games: () => read<OddsGame[]>('GET', '/odds'),
  game: (game: string, { rules, troops }: Situation) =>
    troops?.length
      ? read<OddsGame>('POST', `/odds-forms/${game}`, { flags: {}, rules, troops })
      : read<OddsGame>('POST', `/odds/${game}`, rules),
  answer: (game: string, question: string, situation: Situation) =>
    read<OddsView>('POST', `/odds/${game}/${question}`, situation),
  sheet: async (game: string, question: string, situation: Situation) =>
    (await send('POST', `/odds/${game}/${question}/csv`, situation)).blob(),
};
