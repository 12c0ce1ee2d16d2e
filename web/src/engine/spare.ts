import type { EngineTask } from '../api/types';
import type { FromSpare, ToSpare } from './spare.worker';

/** A spare worker, as the page sees it. It is started when it is first needed. */
export class Spare {
  #worker: Worker | undefined;
  /** By id. */
  readonly #inHand = new Map<string, ToSpare>();

  constructor(private readonly onnews: (news: FromSpare) => void) {}

  run(code: WebAssembly.Module, task: EngineTask) {
    if (this.#inHand.has(task.id)) return;
    const letter = { code, task, permit: URL.createObjectURL(new Blob(['go'])) };
    this.#inHand.set(task.id, letter);
    (this.#worker ??= this.#start()).postMessage(letter);
  }

  /** The task ends soon, with what it has found so far. */
  stop(id: string) {
    const letter = this.#inHand.get(id);
    if (letter) URL.revokeObjectURL(letter.permit);
  }

  #start(): Worker {
    const worker = new Worker(new URL('spare.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<FromSpare>) => this.#hear(data);
    worker.onerror = () => {
      worker.terminate();
      this.#worker = undefined;
      for (const { task } of [...this.#inHand.values()]) {
        const why = 'a part of the site could not be loaded';
        this.#hear({ type: 'failed', kind: task.kind, id: task.id, why });
      }
    };
    return worker;
  }

  #hear(news: FromSpare) {
    if (news.type !== 'progress') {
      this.stop(news.id);
      this.#inHand.delete(news.id);
    }
    this.onnews(news);
  }
}
