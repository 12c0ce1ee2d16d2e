// Drafts are written to the browser at each change, and read from it at each use, so every tab and
// every screen has the same ones.

import { untrack } from 'svelte';
import { storage } from '../api/storage';
import type { HasContent } from './link';

/** `changed` is in milliseconds since 1970. */
export type Draft<T> = { id: string; content: T; changed: number };

type Kind<T> = {
  /** Part of each draft's key, so it must never change. */
  name: string;
  /** A draft that fails this is passed over, and left as it is. */
  isSound: (content: Partial<T>) => boolean;
  /** Which drafts may go to make room, and how many of the latest of those stay. */
  spares: { are: (content: T) => boolean; most: number };
};

let version = $state(0);

/** Has the screens read their drafts again, as they must when another tab has written one. */
export function rereadDrafts() {
  untrack(() => version++);
}

/** The drafts of one kind of document, by id. */
export class Drafts<T> {
  readonly #prefix: string;
  /** A draft keeps its identity while its text does. */
  readonly #parsed: Record<string, { text: string; draft?: Draft<T> }> = Object.create(null);

  constructor(private readonly kind: Kind<T>) {
    this.#prefix = `tinwar.draft.${kind.name}.`;
  }

  /** Latest first. */
  get all(): Draft<T>[] {
    void version;
    const keys = storage.keys().filter((key) => key.startsWith(this.#prefix));
    const drafts = keys.flatMap((key) => this.#read(key.slice(this.#prefix.length)) ?? []);
    return drafts.sort((a, b) => b.changed - a.changed);
  }

  get(id: string): T | undefined {
    void version;
    return this.#read(id)?.content;
  }

  /** With no content, the draft is removed. */
  set(id: string, content: T | undefined) {
    const key = this.#prefix + id;
    if (content === undefined) storage.remove(key);
    else {
      if (storage.get(key) === null) this.#makeRoom();
      storage.set(key, JSON.stringify({ changed: Date.now(), content }));
    }
    rereadDrafts();
  }

  /** Whether the browser has refused it, so that it will not outlast the page. */
  isFleeting(id: string): boolean {
    void version;
    return storage.isFleeting(this.#prefix + id);
  }

  at(id: string): HasContent<T | undefined> {
    const [get, set] = [this.get.bind(this, id), this.set.bind(this, id)];
    return {
      get content() {
        return get();
      },
      set content(content) {
        set(content);
      },
    };
  }

  #read(id: string): Draft<T> | undefined {
    const text = storage.get(this.#prefix + id);
    if (text === null) return undefined;
    if (this.#parsed[id]?.text !== text) this.#parsed[id] = { text, draft: this.#parse(id, text) };
    return this.#parsed[id].draft;
  }

  #parse(id: string, text: string): Draft<T> | undefined {
    try {
      const { content, changed } = JSON.parse(text);
      return this.kind.isSound(content)
        ? { id, content, changed: Number(changed) || 0 }
        : undefined;
    } catch {
      return undefined;
    }
  }

  #makeRoom() {
    const { are, most } = this.kind.spares;
    const spares = this.all.filter(({ content }) => are(content));
    for (const { id } of spares.slice(most - 1)) storage.remove(this.#prefix + id);
  }
}
