// The requests for a print pack.

import { send, server } from './client';
import type { NewGame, PrintOrder, PrintRequest } from './types';

export type PackFormat = 'html' | 'pdf';
export type Printer = (order: PrintOrder, format: PackFormat) => Promise<Blob>;

const pack = async (path: string, body: PrintOrder | PrintRequest, format: PackFormat) =>
  (await send('POST', format === 'pdf' ? `${path}/pdf` : path, body)).blob();

export const printers = {
  game:
    (game: NewGame): Printer =>
    (order, format) =>
      pack('/print', { game, order }, format),
  seat:
    (token: string): Printer =>
    (order, format) =>
      pack(`/seats/${token}/print`, order, format),
  /** As those who only watch would have it, with nobody's secrets. */
  onlookers:
    (game: string): Printer =>
    async (order, format) => {
      const watchers = (await server.game(game)).seats.find(({ sides }) => sides.length === 0);
      return pack(`/seats/${watchers?.token}/print`, order, format);
    },
  campaign:
    (id: string): Printer =>
    (order, format) =>
      pack(`/campaigns/${id}/print`, order, format),
};
