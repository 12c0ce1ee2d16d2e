// The host's key comes in the link that Tinwar prints, and this browser then keeps it.

import { storage } from './storage';

const KEPT_AS = 'tinwar.host-key';

/** Whether the address held a key. It is taken out, so that it is not shown or passed on. */
export function takeKey(): boolean {
  const key = /^#\/host\/(\w+)/.exec(location.hash)?.[1];
  if (!key) return false;
  storage.set(KEPT_AS, key);
  history.replaceState(null, '', '#/');
  return true;
}

export function credentials(): Record<string, string> {
  const key = storage.get(KEPT_AS);
  return key ? { authorization: `Bearer ${key}` } : {};
}
