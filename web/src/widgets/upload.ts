import { Refused } from '../api/client';

/** A file's text, read as the command line reads it: UTF-8, or UTF-16 with a byte-order mark. */
export async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const text = `${file.name} is not UTF-8 text. Save it as UTF-8.`;
    throw new Refused({ code: 'bad-file', text, rule: null });
  }
}
