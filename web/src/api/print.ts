// The requests for a print pack. Each gives one HTML file.

import { send } from './client';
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
  campaign:
    (id: string): Printer =>
    (order) =>
      pack(`/campaigns/${id}/print`, order),
};
