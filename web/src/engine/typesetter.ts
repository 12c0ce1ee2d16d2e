// The site's answer to the routes that end in `/print/pdf`.

import type { Refusal } from '../api/types';
import type { FromTypesetter, ToTypesetter } from './typesetter.worker';

const UNFETCHED: FromTypesetter = {
  status: 503,
  code: 'no-typesetter',
  text: 'The first PDF needs the network, and the newest version of Tinwar.',
};

/** `pack` is the engine's answer to the route for HTML. A refusal is passed on as it is. */
export async function asPdf(pack: Response, address: string): Promise<Response> {
  if (!pack.ok) return pack;
  const job: ToTypesetter = { address, html: await pack.arrayBuffer() };
  const worker = new Worker(new URL('typesetter.worker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<FromTypesetter>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<FromTypesetter | null>) =>
      resolve(data ?? UNFETCHED);
    worker.onerror = () => resolve(UNFETCHED);
    worker.postMessage(job);
  });
  // Printing is rare, so the memory is given back.
  worker.terminate();
  if ('pdf' in answer) {
    return new Response(answer.pdf, { headers: { 'content-type': 'application/pdf' } });
  }
  const refusal: Refusal = { code: answer.code, text: answer.text, rule: null };
  return new Response(JSON.stringify(refusal), { status: answer.status });
}
