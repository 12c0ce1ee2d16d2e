// The calls between JavaScript and WebAssembly, whose side is `src/browser/wasm.rs`.

import type { EngineMessage, EngineOutcome } from '../api/types';

export type Answer = { outcome: EngineOutcome; body: Uint8Array<ArrayBuffer> };
/** Is told how far a task has got, and says whether it is to stop. */
export type Reporter = (report: string) => boolean;

type Exports = { memory: WebAssembly.Memory; handle(message: number, body: number): void };

const NOTHING = new Uint8Array();

export class Engine {
  #exports: Exports | undefined;
  #sent: { message: Uint8Array; body: Uint8Array } = { message: NOTHING, body: NOTHING };
  #answer: Answer | undefined;
  #panic: string | undefined;

  constructor(
    private readonly code: WebAssembly.Module,
    private readonly report: Reporter = () => false,
  ) {}

  /** If it throws, the engine has forgotten everything, and starts afresh at the next message. */
  handle(message: EngineMessage, body: Uint8Array = NOTHING): Answer {
    this.#sent = { message: new TextEncoder().encode(JSON.stringify(message)), body };
    try {
      this.#exports ??= this.#start();
      this.#exports.handle(this.#sent.message.length, body.length);
      return this.#answer as Answer;
    } catch (cause) {
      this.#exports = undefined;
      throw new Error(this.#panic ?? String(cause), { cause });
    } finally {
      this.#sent = { message: NOTHING, body: NOTHING };
      this.#answer = this.#panic = undefined;
    }
  }

  #start(): Exports {
    // Numbers arrive signed, and the memory moves when it grows.
    const bytes = (at: number, length: number) =>
      new Uint8Array(exports.memory.buffer, at >>> 0, length >>> 0);
    const text = (at: number, length: number) => new TextDecoder().decode(bytes(at, length));
    const browser = {
      take_message: (messageAt: number, bodyAt: number) => {
        const { message, body } = this.#sent;
        bytes(messageAt, message.length).set(message);
        bytes(bodyAt, body.length).set(body);
      },
      give_outcome: (at: number, length: number, bodyAt: number, bodyLength: number) => {
        const outcome = JSON.parse(text(at, length));
        this.#answer = { outcome, body: bytes(bodyAt, bodyLength).slice() };
      },
      report: (at: number, length: number) => Number(this.report(text(at, length))),
      panicked: (at: number, length: number) => (this.#panic = text(at, length)),
      random: () => crypto.getRandomValues(new BigUint64Array(1))[0],
      now: () => Date.now() / 1000,
    };
    const exports = new WebAssembly.Instance(this.code, { browser }).exports as Exports;
    return exports;
  }
}
