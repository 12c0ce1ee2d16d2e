import { toyBox } from './toybox.svelte';
import type ToyTable from './toys/ToyTable.svelte';

let loaded = $state.raw<typeof ToyTable>();

/** Fetches the toys, and three.js with them, only once they are wanted. */
export const toyLoader = {
  /** The map stands in until this has been fetched. */
  get table() {
    return toyBox.wanted ? loaded : undefined;
  },

  async load() {
    if (!toyBox.wanted) return;
    try {
      loaded = (await import('./toys/ToyTable.svelte')).default;
    } catch {
      toyBox.fail();
    }
  },
};
