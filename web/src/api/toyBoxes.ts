// The requests that "My toy box" makes of the server.

import { read, send } from './client';
import type {
  FairSplit,
  JobView,
  KeptToy,
  RuleValue,
  ScenarioSource,
  ToyBoxView,
  ToyTrial,
  TrialBattle,
  TroopEntry,
} from './types';

/** An entry also has its weapon and each changed stat as keys, which its generated type leaves out. */
export function statOf(toy: TroopEntry, key: string): RuleValue | undefined {
  return Reflect.get(toy, key);
}

export const toyBoxRequests = {
  list: () => read<ToyBoxView[]>('GET', '/toy-boxes'),
  count: (game: string, counts: Record<string, number>) =>
    read<ToyBoxView>('PUT', `/toy-boxes/${game}/owned`, counts),
  try: (game: string, toy: TroopEntry) => read<ToyTrial>('POST', `/toy-boxes/${game}/try`, toy),
  keep: (game: string, toy: TroopEntry) => read<KeptToy>('PUT', `/toy-boxes/${game}/toys`, toy),
  delete: (game: string, kind: string) =>
    send('DELETE', `/toy-boxes/${game}/toys?${new URLSearchParams({ kind })}`),
  battle: (game: string, trial: TrialBattle) =>
    read<ScenarioSource>('POST', `/toy-boxes/${game}/battle`, trial),
  price: (game: string, kind: string) =>
    read<JobView>('POST', `/toy-boxes/${game}/price?${new URLSearchParams({ kind })}`),
  makeFair: (game: string, split: FairSplit) =>
    read<JobView>('POST', `/toy-boxes/${game}/fair`, split),
  export: async (game: string) => (await send('GET', `/toy-boxes/${game}/file`)).text(),
  import: (name: string, text: string) => read<ToyBoxView>('POST', '/toy-boxes', { name, text }),
};
