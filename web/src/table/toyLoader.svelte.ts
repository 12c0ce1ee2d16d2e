import { toyView } from './toyView.svelte';
import type ToyTable from './toys/ToyTable.svelte';

let loaded = $state.raw<typeof ToyTable>();

/** Fetches the toys, and three.js with them, only once they are wanted. */
export const toyLoader = {
  /** The map stands in until this has been fetched. */
  get table() {
    return toyView.wanted ? loaded : undefined;
  },

  async load() {
    if (!toyView.wanted) return;
    try {
      loaded = (await import('./toys/ToyTable.svelte')).default;
    } catch {
      toyView.fail();
    }
  },
};
