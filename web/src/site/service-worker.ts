// Keeps the site for use with no network. Each version has a cache of its own, which is filled
// whole or not at all. A new worker takes over at once, but goes on serving the version that the
// user last accepted, and keeps an older one for as long as another tab may be using it.

import { unpacked } from '../engine/code';
import type { Question, Standing } from './standing';

declare const self: ServiceWorkerGlobalScope;
/** The build supplies this. A file whose name changes with its content has an `integrity`. */
declare const BUILD: {
  version: string;
  engine: string;
  files: { name: string; integrity?: string }[];
  /** These are kept only once a page has asked for them. */
  later: { name: string; integrity: string }[];
};

const PAGE = 'index.html';
/** Other sites at the same origin have the same caches. */
const PREFIX = `tinwar ${self.registration.scope} `;
const OWN = PREFIX + BUILD.version;
/** It holds the name of the accepted version's cache. */
const CHOICE = `${PREFIX}accepted`;

const kept = (cacheName: string, file: string) =>
  caches.match(file, { cacheName, ignoreSearch: true, ignoreVary: true });
const versions = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CHOICE);

async function fill() {
  if (await kept(OWN, PAGE)) return;
  const page = await (await fetch(PAGE, { cache: 'no-cache' })).text();
  // While a site is being published, its host may give files of two versions.
  const named = page.match(/assets\/[^"]+/g);
  if (!named?.every((name) => BUILD.files.some((file) => file.name === name))) {
    throw new Error('The page is of another version.');
  }
  const cache = await caches.open(OWN);
  await cache.addAll(
    BUILD.files.map(
      ({ name, integrity }) => new Request(name, integrity ? { integrity } : { cache: 'no-cache' }),
    ),
  );
  const packed = (await cache.match(BUILD.engine, { ignoreVary: true })) ?? Response.error();
  const engine = await unpacked(packed);
  await cache.delete(BUILD.engine, { ignoreVary: true });
  await cache.put(BUILD.engine, engine);
  // Last, so that a cache with a page is whole. It is made anew, since some hosts redirect to it.
  await cache.put(PAGE, new Response(page, { headers: { 'content-type': 'text/html' } }));
}

async function accept() {
  await (await caches.open(CHOICE)).put('choice', new Response(OWN));
}

async function accepted(): Promise<string> {
  const chosen = await (await kept(CHOICE, 'choice'))?.text();
  return chosen && (await kept(chosen, PAGE)) ? chosen : OWN;
}

/** A cache that was made after this worker's own may be a newer worker's. */
async function dropOlderVersions() {
  const [all, inUse] = [await versions(), await accepted()];
  const older = all.slice(0, Math.max(all.indexOf(OWN), 0)).filter((name) => name !== inUse);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answer(question: Question): Promise<Standing> {
  // The browser may have thrown the files away.
  await fill().catch(() => {});
  if (question === 'accept' || (await accepted()) === OWN) await accept().catch(() => {});
  const inUse = await accepted();
  return { isKept: !!(await kept(inUse, PAGE)), isNewerWaiting: inUse !== OWN };
}

async function respond(request: Request, isPage: boolean): Promise<Response | undefined> {
  const inUse = await accepted();
  if (isPage) return kept(inUse, PAGE);
  for (const cache of [inUse, ...(await versions())]) {
    const found = await kept(cache, request.url);
    if (found) return found;
  }
}

async function fetchAndKeep({ name, integrity }: (typeof BUILD.later)[number]): Promise<Response> {
  const response = await fetch(name, { integrity });
  // With its storage full, the page can still use the file this once.
  await caches
    .open(OWN)
    .then((cache) => cache.put(name, response.clone()))
    .catch(() => {});
  return response;
}

/** Once a page has been loaded and is the only one, no tab is running an older version. */
async function tidyAfterLoading(id: string) {
  await self.clients.get(id);
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.every((tab) => tab.id === id)) await dropOlderVersions();
}

self.addEventListener('install', (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) =>
  event.waitUntil(answer(event.data).then((standing) => event.ports[0]?.postMessage(standing))),
);

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [address = ''] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !address.startsWith(self.registration.scope)) return;
  const name = address.slice(self.registration.scope.length);
  const later = BUILD.later.find((file) => file.name === name);
  const found = respond(request, ['', PAGE].includes(name)).catch(() => undefined);
  event.respondWith(
    found.then((response) => response ?? (later ? fetchAndKeep(later) : fetch(request))),
  );
  if (request.mode === 'navigate') event.waitUntil(tidyAfterLoading(event.resultingClientId));
});
