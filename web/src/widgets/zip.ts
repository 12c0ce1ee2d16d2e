// Adds files to a zip file that Tinwar wrote, which is small enough to be a plain one and has no comment.

export type TextFile = { name: string; text: string };

/** Bytes in the record that ends a zip file. */
const ENDING = 22;
const [VERSION, NAMES_ARE_UTF8, STORED, FIRST_OF_1980] = [20, 1 << 11, 0, 0x21];

export async function zipWith(zip: Blob, files: TextFile[]): Promise<Blob> {
  const ending = new DataView(await zip.slice(-ENDING).arrayBuffer());
  const [count, listedAt] = [ending.getUint16(10, true), ending.getUint32(16, true)];
  let [entries, list] = [zip.slice(0, listedAt), zip.slice(listedAt, -ENDING)];
  for (const file of files) {
    const [name, text] = [encoded(file.name), encoded(file.text)];
    const facts = [
      shorts(VERSION, NAMES_ARE_UTF8, STORED, 0, FIRST_OF_1980),
      longs(crc32(text), text.length, text.length),
      shorts(name.length, 0),
    ];
    const place = [shorts(0, 0, 0), longs(0, entries.size)];
    list = new Blob([list, 'PK\x01\x02', shorts(VERSION), ...facts, ...place, name]);
    entries = new Blob([entries, 'PK\x03\x04', ...facts, name, text]);
  }
  const all = count + files.length;
  const end = ['PK\x05\x06', shorts(0, 0, all, all), longs(list.size, entries.size), shorts(0)];
  return new Blob([entries, list, ...end], { type: zip.type });
}

const encoded = (text: string) => new TextEncoder().encode(text);
const shorts = (...numbers: number[]) => new Uint8Array(numbers.flatMap((it) => [it, it >>> 8]));
const longs = (...numbers: number[]) => shorts(...numbers.flatMap((it) => [it, it >>> 16]));

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}
