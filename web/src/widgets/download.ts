/** Hands the user a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  // Safari reads the address only after asking whether to save the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A name as any system allows it in a file's. */
export const stemOf = (name: string) =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'scenario';

export function downloadScenario(name: string, text: string) {
  download(`${stemOf(name)}.toml`, new Blob([text], { type: 'application/toml' }));
}
