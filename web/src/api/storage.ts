// What the browser remembers. Its storage may be blocked or full, and what it will not take then
// lasts as long as the page does.

/** Null stands for a key that could not be removed. */
const refused = new Map<string, string | null>();

function attempt<T>(use: (kept: Storage) => T, otherwise: T): T {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

function write(key: string, value: string | null) {
  refused.set(key, value);
  attempt((kept) => {
    if (value === null) kept.removeItem(key);
    else kept.setItem(key, value);
    refused.delete(key);
  }, undefined);
}

export const storage = {
  get: (key: string): string | null =>
    refused.has(key) ? (refused.get(key) ?? null) : attempt((kept) => kept.getItem(key), null),
  set: (key: string, value: string) => write(key, value),
  remove: (key: string) => write(key, null),

  keys(): string[] {
    const kept = attempt((it) => Array.from({ length: it.length }, (_, at) => it.key(at)), []);
    return [...new Set([...kept, ...refused.keys()])].flatMap((key) =>
      key !== null && refused.get(key) !== null ? [key] : [],
    );
  },

  /** Whether the key's value will be gone once the page is closed. */
  isFleeting: (key: string): boolean => typeof refused.get(key) === 'string',
};
