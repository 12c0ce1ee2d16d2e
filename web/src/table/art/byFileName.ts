/** What `import.meta.glob` found, as entries named after their files. */
export const byFileName = <T>(files: Record<string, T>) =>
  Object.entries(files).map(([path, it]): [string, T] => [path.replace(/^.*\/|\.ts$/g, ''), it]);
