/** Hands the user a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  // Safari reads the address only after asking whether to save the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadScenario(name: string, text: string) {
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'scenario';
  download(`${stem}.toml`, new Blob([text], { type: 'application/toml' }));
}
