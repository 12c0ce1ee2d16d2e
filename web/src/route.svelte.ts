// The page's addresses: #/ is home, #/game/{id} is a battle and #/campaign/{id} is a campaign. A
// guest's are #/seat/{token}, for a battle, and #/army/{token}, for a campaign. A replay is
// #/replay/{id} or #/seat-replay/{token}. The documents are #/build/{table}, #/lab/{question}, and
// a set-up: #/new/{scenario}, or for real toys #/umpire/{scenario}. A toy box is #/toys/{game}.

import { on } from 'svelte/events';
import { createSubscriber } from 'svelte/reactivity';
import type { ReplaySource } from './api/replays';

const watch = createSubscriber((update) => on(window, 'hashchange', update));

export function route(): { screen?: string; id?: string; parts: string[] } {
  watch();
  const [, screen, ...parts] = location.hash.split('/');
  return { screen, id: parts[0], parts };
}

export const HOME = '#/';
/** The latest question. */
export const LAB = '#/lab';
/** The id "new" begins a question. */
export const labOf = (question: string) => `${LAB}/${question}`;
export const setupOf = (scenario: string | null) => `#/new/${scenario ?? ''}`;
export const umpireOf = (scenario: string | null) => `#/umpire/${scenario ?? ''}`;

/** It opens with "Surprise me", or just after a change of game, or it came from a set-up. */
export type BuilderMode = 'surprise' | 'other-game' | 'set-up' | 'umpire';
/** A built-in scenario's id, "new" or "surprise" begins a table. */
export const builderOf = (table: string, mode?: BuilderMode) =>
  `#/build/${table}${mode ? `/${mode}` : ''}`;
export const battleOf = (game: string) => `#/game/${game}`;
export const oddsOf = (...parts: string[]) => ['#/odds', ...parts].join('/');
export const toyBoxAt = (game = '') => `#/toys/${game}`;
/** A toy is looked at, or changed, or a new one is made like it. */
export const toyAt = (game: string, deed: 'show' | 'change' | 'like', kind: string) =>
  `${toyBoxAt(game)}/${deed}/${encodeURIComponent(kind)}`;
export const NEW_CAMPAIGN = '#/campaign';
export const campaignOf = (campaign: string) => `#/campaign/${campaign}`;
export const replayOf = (source: ReplaySource) =>
  'game' in source ? `#/replay/${source.game}` : `#/seat-replay/${source.seat}`;
/** The replay, with its review already asked for. */
export const reviewOf = (game: string) => `${replayOf({ game })}/review`;
export const seatOf = (token: string) => `#/seat/${token}`;
export const armyOf = (token: string) => `#/army/${token}`;

export function go(address: string) {
  location.hash = address;
}
