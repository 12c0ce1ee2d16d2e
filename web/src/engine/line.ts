import type { FromKeeper, Letter, Started } from './keeper.worker';

/** A keeper's worker, as the page sees it: each letter gets its answer. */
export class KeeperLine {
  readonly #worker = new Worker(new URL('keeper.worker.ts', import.meta.url), { type: 'module' });
  readonly #awaited = new Map<number, (answer: FromKeeper) => void>();
  #sent = 0;
  /** It is rejected if the worker or the engine cannot be loaded. */
  readonly started: Promise<Started>;

  constructor(greeting: Letter) {
    this.#worker.onmessage = ({ data }: MessageEvent<FromKeeper>) => {
      this.#awaited.get(data.id)?.(data);
      this.#awaited.delete(data.id);
    };
    const broken = new Promise<never>((_, reject) => (this.#worker.onerror = reject));
    this.started = Promise.race([this.post(greeting), broken]).then((answer) => {
      if ('code' in answer) return answer;
      throw new Error('The engine could not be started.', { cause: answer });
    });
  }

  post(letter: Letter): Promise<FromKeeper> {
    const id = ++this.#sent;
    this.#worker.postMessage({ id, ...letter });
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }
}
