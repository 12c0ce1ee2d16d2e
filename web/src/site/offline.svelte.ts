// The page's side of `service-worker.ts`.

import { keeping } from '../api/site.svelte';
import type { Question, Standing } from './standing';

export const update = $state({ isWaiting: false });

async function ask(question: Question): Promise<Standing> {
  const { port1, port2 } = new MessageChannel();
  (await navigator.serviceWorker.ready).active?.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

async function look() {
  const { isKept, isNewerWaiting } = await ask('standing');
  [keeping.worksOffline, update.isWaiting] = [isKept, isNewerWaiting];
}

async function register() {
  const workers = navigator.serviceWorker;
  workers.addEventListener('controllerchange', () => void look());
  document.addEventListener('visibilitychange', () => {
    // An installed app may not be loaded afresh for weeks.
    if (!document.hidden) workers.ready.then((it) => it.update()).catch(() => {});
  });
  void look();
  await workers.register('service-worker.js');
}

/** It cannot be done over plain HTTP, or where storage is blocked. The home screen then says so. */
export function keepOffline() {
  register().catch(() => {});
}

export async function acceptUpdate() {
  await ask('accept');
  location.reload();
}
