// Gives the engine its rows and stores its changes. Nothing is passed on until it is stored.

import type { EngineMessage } from '../api/types';
import type { Disk } from './disk';
import type { Answer, Engine } from './wasm';

/** A request that lacks more sets of rows than this, as "Save everything" does, is given all. */
const MOST_PREFIXES = 3;

export type Kept = Answer & {
  /** Rows were written. */
  isStored?: boolean;
  /** Why the storage failed, as the end of a sentence. Then nothing has changed. */
  trouble?: string;
};

export class Keeper {
  /** Of the rows that the engine has. */
  #revision = '';

  constructor(
    private readonly engine: Engine,
    private readonly disk: Disk,
  ) {}

  /** One at a time: the next must wait for this one. */
  async handle(message: EngineMessage, body?: Uint8Array): Promise<Kept> {
    let wanted: string[] = [];
    for (;;) {
      try {
        await this.#catchUp(wanted);
      } catch (error) {
        // What the engine already has can still be seen, and saved to a file.
        if (wanted.length > 0) return this.#refuse(error);
      }
      const answer = this.engine.handle(message, body);
      const { writes, reply, wanted: lacking } = answer.outcome;
      if (lacking.length > 0) {
        wanted = [...new Set([...wanted, ...lacking])];
        if (wanted.length > MOST_PREFIXES) wanted = [''];
        continue;
      }
      if (writes.length === 0) return answer;

      let revision: string | null;
      try {
        revision = await this.disk.write(this.#revision, writes);
      } catch (error) {
        const refusal = this.#refuse(error);
        if (!reply?.is_file) return refusal;
        return { ...refusal, outcome: { ...refusal.outcome, reply }, body: answer.body };
      }
      if (revision !== null) {
        this.#revision = revision;
        return { ...answer, isStored: true };
      }
      this.engine.handle({ type: 'not-stored', why: 'another tab was first' });
    }
  }

  async #catchUp(prefixes: string[]) {
    const { revision, rows } = await this.disk.read(prefixes);
    if (revision !== this.#revision) this.engine.handle({ type: 'forget' });
    this.#revision = revision;
    if (prefixes.length > 0) this.engine.handle({ type: 'loaded', prefixes, rows });
  }

  #refuse(error: unknown): Kept {
    const isFull = (error as Error | null)?.name === 'QuotaExceededError';
    const why = isFull ? "this browser's storage is full" : "this browser's storage has failed";
    return { ...this.engine.handle({ type: 'not-stored', why }), trouble: why };
  }
}
