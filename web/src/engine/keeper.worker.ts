// The worker that holds a tab's games, and answers its requests in the order that they come.

import type { EngineMessage } from '../api/types';
import { unpacked } from './code';
import { IndexedDisk, MemoryDisk } from './disk';
import { Keeper, type Kept } from './keeper';
import { Engine } from './wasm';

/** The spare workers use the same `code`. */
export type Started = { code: WebAssembly.Module; isBlocked: boolean };
/**
 * The first is answered with `Started`. It has the address of the engine's code, or the `code`
 * itself for a worker that is to store nothing.
 */
export type Letter =
  | { address: string }
  | { code: WebAssembly.Module }
  | { message: EngineMessage; body?: string | Blob };
export type FromKeeper = { id: number } & (Started | Kept | { fault: string });

/** The engine refuses a far smaller file, and a phone could not hold a larger one. */
const MOST_BYTES = 128 << 20;

let keeper: Keeper;
let queue = Promise.resolve();

async function answer(letter: Letter) {
  if ('code' in letter) {
    keeper = new Keeper(new Engine(letter.code), new MemoryDisk());
    return { code: letter.code, isBlocked: true };
  }
  if ('address' in letter) {
    const [code, disk] = await Promise.all([
      WebAssembly.compileStreaming(fetch(letter.address).then(unpacked)),
      IndexedDisk.open().catch(() => new MemoryDisk()),
    ]);
    keeper = new Keeper(new Engine(code), disk);
    return { code, isBlocked: disk instanceof MemoryDisk };
  }
  const { message, body = '' } = letter;
  const bytes =
    typeof body === 'string'
      ? new TextEncoder().encode(body)
      : new Uint8Array(await body.slice(0, MOST_BYTES).arrayBuffer());
  const kept = await keeper.handle(message, bytes);
  return { ...kept, outcome: { ...kept.outcome, writes: [] } };
}

onmessage = ({ data }: MessageEvent<Letter & { id: number }>) => {
  queue = queue.then(async () => {
    const answered = await answer(data).catch((error: Error) => ({ fault: error.message }));
    postMessage({ id: data.id, ...answered } satisfies FromKeeper);
  });
};
