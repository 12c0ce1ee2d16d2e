// The engine as the page sees it: a worker each for requests, the computer, the lab and the odds.

import type { LocalEngine } from '../api/site.svelte';
import type { EngineMessage, Refusal } from '../api/types';
import type { Kept } from './keeper';
import type { Started } from './keeper.worker';
import { KeeperLine } from './line';
import { Spare } from './spare';
import type { FromSpare } from './spare.worker';

const UNLOADED =
  'Tinwar could not start. If this is your first visit, check the network and load the page again. It also needs WebAssembly, which some security settings switch off.';

/** Is told after each write, and why it failed if it did. */
type StorageWatcher = (trouble?: string) => void;

export class EngineWorkers implements LocalEngine {
  readonly started: Promise<Started>;
  readonly #keeper: KeeperLine;
  #reckoner: Promise<KeeperLine> | undefined;
  readonly #spares = {
    turn: new Spare((news) => void this.#passOn(news)),
    job: new Spare((news) => void this.#passOn(news)),
  };
  readonly #otherTabs = new BroadcastChannel('tinwar');
  readonly #listeners = new Set<() => void>();

  constructor(
    address: string,
    private readonly onstorage: StorageWatcher,
  ) {
    this.#keeper = new KeeperLine({ address });
    this.started = this.#keeper.started;
    this.#otherTabs.onmessage = () => this.#announce();
    // A tab that has been put away may have heard nothing.
    document.addEventListener('visibilitychange', () => document.hidden || this.#announce());
  }

  async send(method: string, path: string, body?: string | Blob): Promise<Response> {
    const answer = await this.#tell({ type: 'request', method, path }, body);
    if ('fault' in answer) {
      const refusal: Refusal = { code: 'fault', text: answer.fault, rule: null };
      return new Response(JSON.stringify(refusal), { status: 500 });
    }
    const { status, content_type } = answer.outcome.reply ?? {};
    if (!content_type) return new Response(null, { status });
    return new Response(answer.body, { status, headers: { 'content-type': content_type } });
  }

  onchange(listener: () => void) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async #tell(message: EngineMessage, body?: string | Blob): Promise<Kept | { fault: string }> {
    const started = await this.started.catch(() => undefined);
    if (!started) return { fault: UNLOADED };
    const line = await this.#lineFor(message, started);
    const answer = (await line.post({ message, body })) as Kept | { fault: string };
    if ('fault' in answer) return { fault: `Tinwar could not do that: ${answer.fault}` };

    const { outcome, isStored, trouble } = answer;
    for (const task of outcome.tasks) this.#spares[task.kind].run(started.code, task);
    for (const id of outcome.stopping) this.#spares.job.stop(id);
    if (isStored || trouble) this.onstorage(trouble);
    if (isStored) this.#otherTabs.postMessage(null);
    if (outcome.is_changed) this.#announce();
    return answer;
  }

  /** If a result cannot be used, its game or job is told that the task has failed. */
  async #passOn(news: FromSpare) {
    const answer = await this.#tell(news);
    const why = 'fault' in answer ? answer.fault : answer.trouble;
    if (why && news.type === 'done') {
      await this.#tell({ type: 'failed', kind: news.kind, id: news.id, why });
    }
  }

  /** Odds can take long and need nothing that is stored, so they have a worker if one can be had. */
  #lineFor(message: EngineMessage, { code }: Started): KeeperLine | Promise<KeeperLine> {
    if (message.type !== 'request' || !/^\/odds(-forms)?\//.test(message.path)) return this.#keeper;
    if (this.#reckoner) return this.#reckoner;
    const line = new KeeperLine({ code });
    return (this.#reckoner = line.started.then(
      () => line,
      () => this.#keeper,
    ));
  }

  #announce() {
    for (const listener of this.#listeners) listener();
  }
}
