// The requests for replays, reports and files.

import { read, send, server } from './client';
import type { Branch, GameCard, Imported, ImportedZip, JobView, Replay } from './types';

/** Where a game is reached: by its id, which is the host's way, or through a seat. */
export type ReplaySource = { game: string } | { seat: string };

const pathOf = (source: ReplaySource) =>
  'game' in source ? `/games/${source.game}` : `/seats/${source.seat}`;
const blob = async (method: string, path: string) => (await send(method, path)).blob();

export const replays = {
  /** Only the host is given the game's card. */
  open: async (source: ReplaySource) => ({
    source,
    replay: await read<Replay>('GET', `${pathOf(source)}/replay`),
    card: 'game' in source ? await server.game(source.game) : null,
  }),
  report: (source: ReplaySource) => blob('GET', `${pathOf(source)}/report`),
  /** Of an unfinished game, only what everyone has seen. */
  file: (source: ReplaySource) => blob('GET', `${pathOf(source)}/export`),
  /** With its secrets. Every seat of an unfinished game is told. */
  wholeFile: (game: string) => blob('POST', `/games/${game}/export`),
  campaignFile: (campaign: string) => blob('POST', `/campaigns/${campaign}/export`),
  /** A zip file. The seats of every unfinished game are told. */
  everything: () => blob('POST', '/export'),
  import: (file: File) => read<Imported | ImportedZip>('POST', '/import', file),
  branch: (game: string, branch: Branch) => read<GameCard>('POST', `/games/${game}/branch`, branch),
  review: (game: string) => read<JobView>('POST', `/games/${game}/review`),
  keep: (game: string) => read<GameCard>('POST', `/games/${game}/keep`),
};
