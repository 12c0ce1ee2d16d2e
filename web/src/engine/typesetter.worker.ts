// Fetches the typesetter, and makes one PDF with it. Its side of the calls is `typesetter/lib.rs`.

import { unpacked } from './code';

export type ToTypesetter = { address: string; html: ArrayBuffer };
export type FromTypesetter =
  { pdf: Uint8Array<ArrayBuffer> } | { status: number; code: string; text: string };

type Exports = { memory: WebAssembly.Memory; typeset(length: number): void };

const tell = (answer: FromTypesetter | null) => postMessage(answer);

async function typeset(code: ArrayBuffer, html: ArrayBuffer) {
  // Numbers arrive signed, and the memory moves when it grows.
  const bytes = (at: number, length: number) =>
    new Uint8Array(exports.memory.buffer, at >>> 0, length >>> 0);
  const text = (at: number, length: number) => new TextDecoder().decode(bytes(at, length));
  const browser = {
    take_pack: (at: number) => bytes(at, html.byteLength).set(new Uint8Array(html)),
    give_pdf: (at: number, length: number) => tell({ pdf: bytes(at, length).slice() }),
    refuse: (status: number, codeAt: number, codeLength: number, at: number, length: number) =>
      tell({ status, code: text(codeAt, codeLength), text: text(at, length) }),
  };
  const exports = (await WebAssembly.instantiate(code, { browser })).instance.exports as Exports;
  exports.typeset(html.byteLength);
}

/** It answers null if the typesetter cannot be fetched. */
onmessage = async ({ data: { address, html } }: MessageEvent<ToTypesetter>) => {
  const fetched = fetch(address).then(unpacked);
  const code = await fetched.then((it) => it.arrayBuffer()).catch(() => null);
  if (!code) return tell(null);
  await typeset(code, html).catch((error: unknown) =>
    tell({ status: 500, code: 'fault', text: `The PDF could not be made: ${String(error)}.` }),
  );
};
