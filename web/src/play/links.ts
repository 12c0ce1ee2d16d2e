// The links that this device has been given, so that a guest can come back to a game days later.

import { storage } from '../api/storage';

/** `id` is the game's or the campaign's. A watcher has no sides. */
export type Link = { id: string; address: string; name: string; sides: string[] };

const KEY = 'tinwar.links';
const MOST = 20;

function keep(kept: Link[]) {
  storage.set(KEY, JSON.stringify(kept.slice(0, MOST)));
}

export const links = {
  /** Latest first. */
  all: (): Link[] => JSON.parse(storage.get(KEY) ?? '[]'),

  to: (id: string) => links.all().find((link) => link.id === id),

  /** A seat's new link takes the place of its old one. */
  remember(link: Link) {
    const isOther = ({ id, sides }: Link) => id !== link.id || sides[0] !== link.sides[0];
    keep([link, ...links.all().filter(isOther)]);
  },

  forget: (address: string) => keep(links.all().filter((link) => link.address !== address)),
};
