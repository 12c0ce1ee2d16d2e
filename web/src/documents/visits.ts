// The battles and campaigns that this browser has opened. The host knows only when each was last
// written, and an import writes them too.

import { storage } from '../api/storage';

const KEY = 'tinwar.visits';
const MOST = 30;

/** Their addresses, latest first. */
export const visits = (): string[] => storage.get(KEY)?.split(' ') ?? [];

export function noteVisit(address: string) {
  const others = visits().filter((it) => it !== address);
  storage.set(KEY, [address, ...others].slice(0, MOST).join(' '));
}
