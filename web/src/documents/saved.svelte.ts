// What has been saved belongs to the server, and the page holds only its latest word.

import { untrack } from 'svelte';
import { freshId, refusalOf } from '../api/client';
import { storage } from '../api/storage';

/** Written after each change, so that the other tabs hear of it. */
export const SAVED_SIGNAL = 'tinwar.saved';

let version = $state(0);

/** Has the lists that are on the screen fetched again. */
export function refetchLists() {
  untrack(() => version++);
}

/** One kind of saved thing. */
export class SavedList<T> {
  all = $state.raw<T[]>([]);
  /** Why it could not be fetched. */
  problem = $state('');
  #asked = 0;
  #answered = 0;

  constructor(private readonly list: () => Promise<T[]>) {}

  /** For an effect: fetches it now, and whenever it may have changed. */
  watch() {
    void version;
    void untrack(() => this.refresh());
  }

  async refresh() {
    const number = ++this.#asked;
    try {
      const all = await this.list();
      if (number < this.#answered) return;
      [this.#answered, this.problem] = [number, ''];
      if (JSON.stringify(all) !== JSON.stringify(this.all)) this.all = all;
    } catch (error) {
      this.problem = refusalOf(error).text;
    }
  }

  /** Waits for a request that changes the list, and then for the list. */
  async change<Answer>(request: Promise<Answer>): Promise<Answer> {
    try {
      return await request;
    } finally {
      storage.set(SAVED_SIGNAL, freshId());
      await this.refresh();
    }
  }
}
