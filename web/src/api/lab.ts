// The requests that the lab and the house rules make of the server.

import { read, send } from './client';
import type {
  Variable,
  GameCard,
  JobView,
  NewGame,
  NewJob,
  Rerun,
  RuleFile,
  RuleSet,
} from './types';

export const lab = {
  dials: (game: NewGame) => read<Variable[]>('POST', '/lab/dials', game),
  start: (job: NewJob) => read<JobView>('POST', '/lab/jobs', job),
  job: (id: string) => read<JobView>('GET', `/lab/jobs/${id}`),
  stop: (id: string) => send('POST', `/lab/jobs/${id}/stop`),
  sheet: async (id: string) => (await send('GET', `/lab/jobs/${id}/battles.csv`)).blob(),
  replay: (rerun: Rerun) => read<GameCard>('POST', '/lab/replays', rerun),
};

const which = ({ rulebook, name }: RuleSet) => new URLSearchParams({ rulebook, name });

export const houseRules = {
  list: () => read<RuleSet[]>('GET', '/lab/house-rules'),
  /** If its name is in use, it is given another. */
  add: (set: RuleSet) => read<RuleSet>('POST', '/lab/house-rules', set),
  replace: (set: RuleSet) => read<RuleSet>('PUT', '/lab/house-rules', set),
  delete: (set: RuleSet) => send('DELETE', `/lab/house-rules?${which(set)}`),
  upload: (file: RuleFile) => read<RuleSet>('POST', '/lab/house-rules/file', file),
  download: async (set: RuleSet) =>
    (await send('GET', `/lab/house-rules/file?${which(set)}`)).blob(),
};
