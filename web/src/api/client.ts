// Every request that the page makes of the server.

import { credentials } from './key';
import { localEngine } from './site.svelte';
import type {
  Act,
  Appraisal,
  Ask,
  BattleResult,
  CampaignCard,
  CampaignView,
  Catalogue,
  Charter,
  Concede,
  Consent,
  GameCard,
  Joined,
  Joiner,
  MyScenario,
  NewBattle,
  NewGame,
  Preview,
  Purchase,
  Refusal,
  RulePage,
  ScenarioSource,
  Scene,
  SeatView,
  Undo,
  Welcome,
} from './types';

export const API = '/api/v1';
/** Milliseconds. A request that was on its way when the network went is never answered. */
const PATIENCE = 15_000;

export const server = {
  welcome: () => read<Welcome>('GET', '/welcome'),
  catalogue: () => read<Catalogue>('GET', '/catalogue'),
  rules: (rulebook: string) => read<RulePage>('GET', `/rules/${rulebook}`),
  addSides: (scenario: ScenarioSource, joiners: Joiner[]) =>
    read<Joined>('POST', '/scenarios/add-sides', {
      scenario,
      joiners,
    }),

  games: () => read<GameCard[]>('GET', '/games'),
  game: (id: string) => read<GameCard>('GET', `/games/${id}`),
  start: (game: NewGame) => read<GameCard>('POST', '/games', game),
  appraise: (game: NewGame) => read<Appraisal>('POST', '/games/appraise', game),
  rematch: (id: string) => read<GameCard>('POST', `/games/${id}/rematch`),
  saveAsScenario: (id: string) => read<MyScenario>('POST', `/games/${id}/scenario`),
  delete: (id: string) => send('DELETE', `/games/${id}`),

  campaigns: () => read<CampaignCard[]>('GET', '/campaigns'),
  startCampaign: (charter: Charter) => read<CampaignView>('POST', '/campaigns', charter),
  purchase: (id: string, purchase: Purchase) =>
    read<CampaignView>('POST', `/campaigns/${id}/purchases`, purchase),
  begin: (id: string, battle: NewBattle) =>
    read<CampaignView>('POST', `/campaigns/${id}/battles`, battle),
  settle: (id: string, result: BattleResult) =>
    read<CampaignView>('POST', `/campaigns/${id}/results`, result),
  deleteCampaign: (id: string) => send('DELETE', `/campaigns/${id}`),

  seat: (token: string) => read<SeatView>('GET', `/seats/${token}`),
  opening: (token: string) => read<Scene>('GET', `/seats/${token}/opening`),
  join: (token: string) => send('POST', `/seats/${token}/join`),
  preview: (token: string, ask: Ask) =>
    read<Preview>('POST', `/seats/${token}/preview`, ask, AbortSignal.timeout(PATIENCE)),
  act: (token: string, act: Act) =>
    send('POST', `/seats/${token}/actions`, act, AbortSignal.timeout(PATIENCE)),
  undo: (token: string, undo: Undo) => send('POST', `/seats/${token}/undo`, undo),
  consent: (token: string, consent: Consent) =>
    send('POST', `/seats/${token}/undo/consent`, consent),
  concede: (token: string, concede: Concede) => send('POST', `/seats/${token}/concede`, concede),
};

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.text);
  }
}

/** Why a request failed, in words for the player. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  return { code: 'no-answer', text: 'Tinwar did not answer. Is it still running?', rule: null };
}

export async function send(
  method: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Response> {
  const sent = body instanceof Blob ? body : body && JSON.stringify(body);
  const headers = { ...credentials(), ...(body && { 'content-type': 'application/json' }) };
  const response = await (localEngine?.send(method, path, sent) ??
    fetch(API + path, { method, headers, body: sent, signal }));
  if (!response.ok) throw new Refused(await response.json());
  return response;
}

export async function read<T>(...request: Parameters<typeof send>): Promise<T> {
  return (await send(...request)).json();
}

/** Sends a request again until it is answered, or is no longer wanted. It must be safe to repeat. */
export async function patiently<T>(request: () => Promise<T>, isWanted: () => boolean): Promise<T> {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof Refused && error.refusal.code !== 'too-fast') throw error;
      await new Promise((wake) => setTimeout(wake, 1000));
      if (!isWanted()) throw error;
    }
  }
}

/** `crypto.randomUUID` is missing on plain-http addresses, such as a home network's. */
export function freshId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
}
