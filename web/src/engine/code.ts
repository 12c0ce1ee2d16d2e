// The engine's code is published packed with Zstandard, which makes a far smaller download than gzip
// does, and needs nothing of the host. The service worker keeps it unpacked.

import { decompress } from 'fzstd';

const WASM = 'application/wasm';

/** What a host has sent, or the service worker has kept, as WebAssembly. */
export async function unpacked(response: Response): Promise<Response> {
  if (!response.ok) throw new Error('The engine could not be fetched.');
  if (response.headers.get('content-type') === WASM) return response;
  const code = decompress(new Uint8Array(await response.arrayBuffer())) as Uint8Array<ArrayBuffer>;
  return new Response(code, { headers: { 'content-type': WASM } });
}
