/** Hands the user a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  URL.revokeObjectURL(link.href);
}
