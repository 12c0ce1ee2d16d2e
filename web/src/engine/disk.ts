// Where the engine's rows are stored. Every tab of the site shares them.

export type Row = [key: string, text: string];
/** Null deletes the row. */
export type Write = [key: string, text: string | null];

/** A `revision` names the state of all the rows, and changes with every write. */
export type Disk = {
  /** The rows whose keys begin with any of these, all as they were at one moment. */
  read(prefixes: string[]): Promise<{ revision: string; rows: Row[] }>;
  /**
   * Gives the new revision once all of them are safe. It writes none and gives null if the rows
   * are no longer at this revision.
   */
  write(revision: string, writes: Write[]): Promise<string | null>;
};

const [ROWS, STAMP] = ['rows', 'stamp'];

const under = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Deleting must work when there is no room even for a new stamp. It always shortens the lists,
 * so their length is part of the revision.
 */
async function revisionOf(rows: IDBObjectStore): Promise<string> {
  const parts = [settled(rows.get(STAMP)), settled(rows.count(under('list/')))];
  return (await Promise.all(parts)).join();
}

export class IndexedDisk implements Disk {
  private constructor(private database: IDBDatabase) {}

  /** It fails if the browser blocks storage. */
  static async open(): Promise<IndexedDisk> {
    return new IndexedDisk(await IndexedDisk.#connect());
  }

  static async #connect(): Promise<IDBDatabase> {
    const opening = indexedDB.open('tinwar', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS);
    const database = await settled(opening);
    database.onversionchange = () => database.close();
    return database;
  }

  read(prefixes: string[]) {
    return this.#transact('readonly', async (rows) => {
      const rowsUnder = async (prefix: string) => {
        const range = under(prefix);
        const asked = [settled(rows.getAllKeys(range)), settled(rows.getAll(range))] as const;
        const [keys, texts] = await Promise.all(asked);
        return keys.map((key, place): Row => [String(key), String(texts[place])]);
      };
      const [revision, ...found] = await Promise.all([
        revisionOf(rows),
        ...prefixes.map(rowsUnder),
      ]);
      return { revision, rows: found.flat() };
    });
  }

  write(revision: string, writes: Write[]) {
    return this.#transact('readwrite', async (rows) => {
      if ((await revisionOf(rows)) !== revision) return null;
      for (const [key, text] of writes) {
        if (text === null) rows.delete(key);
        else rows.put(text, key);
      }
      if (writes.some(([, text]) => text !== null)) {
        rows.put(crypto.getRandomValues(new Uint32Array(4)).join('-'), STAMP);
      }
      return revisionOf(rows);
    });
  }

  async #transact<T>(mode: IDBTransactionMode, work: (rows: IDBObjectStore) => Promise<T>) {
    const begin = () => this.database.transaction(ROWS, mode, { durability: 'strict' });
    let transaction: IDBTransaction;
    try {
      transaction = begin();
    } catch {
      // Safari drops the connection of a page that has been put away.
      this.database = await IndexedDisk.#connect();
      transaction = begin();
    }
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(transaction.objectStore(ROWS)).catch((error: unknown) => {
      // The browser may have given it up already, and then knows the cause better.
      if (transaction.error) throw transaction.error;
      transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, ended]))[0];
  }
}

/** For a browser that blocks storage. It lasts as long as the page, and no other tab sees it. */
export class MemoryDisk implements Disk {
  readonly #rows = new Map<string, string>();

  async read(prefixes: string[]) {
    const isWanted = ([key]: Row) => prefixes.some((prefix) => key.startsWith(prefix));
    return { revision: 'memory', rows: prefixes.length ? [...this.#rows].filter(isWanted) : [] };
  }

  async write(revision: string, writes: Write[]) {
    for (const [key, text] of writes) {
      if (text === null) this.#rows.delete(key);
      else this.#rows.set(key, text);
    }
    return revision;
  }
}
