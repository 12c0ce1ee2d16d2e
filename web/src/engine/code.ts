// The engine's code is published packed with xz, which makes a far smaller download than gzip
// does, and needs nothing of the host. The service worker keeps it unpacked.

import { XzReadableStream } from 'xz-decompress';

const WASM = 'application/wasm';

/** What a host has sent, or the service worker has kept, as WebAssembly. */
export async function unpacked(response: Response): Promise<Response> {
  if (!response.ok || !response.body) throw new Error('The engine could not be fetched.');
  if (response.headers.get('content-type') === WASM) return response;
  const code = await new Response(new XzReadableStream(response.body)).arrayBuffer();
  return new Response(code, { headers: { 'content-type': WASM } });
}
