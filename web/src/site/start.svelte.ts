// Starts the engine, and watches over the storage that it uses.

import { catalogueFile, engineFile, typesetterFile } from 'tinwar-engine';
import { send } from '../api/client';
import { keeping, useLocalEngine } from '../api/site.svelte';
import { asPdf } from '../engine/typesetter';
import { EngineWorkers } from '../engine/workers';
import { keepOffline } from './offline.svelte';

export const engineState = $state({
  isStarting: true,
  /** Why the last write failed, as the end of a sentence. */
  trouble: '',
});

let hasStored = false;

function onstorage(trouble = '') {
  engineState.trouble = trouble;
  if (trouble || hasStored) return;
  hasStored = true;
  // Firefox asks the user, so this waits until there is something to keep.
  notePersistence(navigator.storage?.persist?.());
}

function notePersistence(answer?: Promise<boolean>) {
  answer?.then(
    (isPersistent) => (keeping.isPersistent ||= isPersistent),
    () => {},
  );
}

const engine = new EngineWorkers(new URL(engineFile, location.href).href, onstorage);
useLocalEngine({
  onchange: (listener) => engine.onchange(listener),
  async send(method, path, body) {
    if (path.endsWith('/print/pdf')) {
      const pack = await engine.send(method, path.slice(0, -'/pdf'.length), body);
      return asPdf(pack, new URL(typesetterFile, location.href).href);
    }
    // Setting up every scenario would hold the home screen up, so the build has done it.
    const made = path === '/catalogue' ? await fetch(catalogueFile).catch(() => null) : null;
    return made?.ok ? made : engine.send(method, path, body);
  },
});
notePersistence(navigator.storage?.persisted?.());

// If it cannot start, each request says why. A newer version is looked for all the same.
void engine.started
  .then(
    ({ isBlocked }) => (keeping.isBlocked = isBlocked),
    () => {},
  )
  .then(() => {
    engineState.isStarting = false;
    keepOffline();
  });

addEventListener('beforeunload', (event) => {
  if (keeping.isBlocked && hasStored) event.preventDefault();
});

// For the browser's console, as docs/site.md describes.
Object.assign(window, { tinwar: { send } });
