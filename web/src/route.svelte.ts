// The page's addresses: #/ is home, #/new/{scenario} is set-up, #/game/{id} is a battle,
// #/campaign/{id} is a campaign and #/lab is the lab. A guest's are #/seat/{token}, for a battle,
// and #/army/{token}, for a campaign. A replay is #/replay/{id} or #/seat-replay/{token}.
// #/build/{scenario} is the table builder.

import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { Source } from './api/replays';

const watch = createSubscriber((update) => on(window, 'hashchange', update));

export function route(): { screen?: string; id?: string; parts: string[] } {
  watch();
  const [, screen, ...parts] = location.hash.split('/');
  return { screen, id: parts[0], parts };
}

export const HOME = '#/';
export const LAB = '#/lab';
/** A scenario with no id is the file that the user opened. */
export const setupOf = (scenario: string | null) => (scenario ? `#/new/${scenario}` : '#/new');
export const umpireOf = (scenario: string | null) => `#/umpire/${scenario ?? ''}`;
export const BUILDER = '#/build';
export const builderOf = (scenario: string | null) => `${BUILDER}/${scenario ?? 'file'}`;
export const battleOf = (game: string) => `#/game/${game}`;
export const oddsOf = (...parts: string[]) => ['#/odds', ...parts].join('/');
export const NEW_CAMPAIGN = '#/campaign';
export const campaignOf = (campaign: string) => `#/campaign/${campaign}`;
export const replayOf = (source: Source) =>
  'game' in source ? `#/replay/${source.game}` : `#/seat-replay/${source.seat}`;
export const seatOf = (token: string) => `#/seat/${token}`;
export const armyOf = (token: string) => `#/army/${token}`;

export function go(address: string) {
  location.hash = address;
}
