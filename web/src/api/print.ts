// The requests for a print pack. Each gives one HTML file.

import { send, server } from './client';
import type { NewGame, PrintOrder, PrintRequest } from './types';

export type Printer = (order: PrintOrder) => Promise<string>;

const pack = async (path: string, body: PrintOrder | PrintRequest) =>
  (await send('POST', path, body)).text();

export const printers = {
  game:
    (game: NewGame): Printer =>
    (order) =>
      pack('/print', { game, order }),
  seat:
    (token: string): Printer =>
    (order) =>
      pack(`/seats/${token}/print`, order),
  /** As those who only watch would have it, with nobody's secrets. */
  onlookers:
    (game: string): Printer =>
    async (order) => {
      const watchers = (await server.game(game)).seats.find(({ sides }) => sides.length === 0);
      return pack(`/seats/${watchers?.token}/print`, order);
    },
  campaign:
    (id: string): Printer =>
    (order) =>
      pack(`/campaigns/${id}/print`, order),
};
