import { untrack } from 'svelte';
import { storage } from '../../api/storage';
import type { Battle } from '../../play/battle.svelte';

const KEY = 'tinwar.entries';
/** Enough for a gunner's whole volley. */
const MOST = 40;

/** `at` is how long the log was. */
type Kept = { question: string; numbers: number[]; at: number };
type Memory = { begun?: Kept; sent: Kept[] };

const read = (): Memory => JSON.parse(storage.get(KEY) ?? '{"sent": []}');
const write = (memory: Memory) => storage.set(KEY, JSON.stringify(memory));

/** Names a question by what it asks for, and not by its sums and chances, which an overrule may change. */
function questionOf({ id, scene, draft }: Battle): string {
  const { text, query } = draft?.asked.prompt ?? {};
  const rows = query?.rows.map(({ label, input }) => [label, input]);
  const sums = query?.throw?.sums.map(({ label }) => label);
  return JSON.stringify([id, scene.clock, text, rows, sums, query?.throw?.handfuls]);
}

/**
 * The numbers being entered at the present question. The browser keeps them, unless they are secret,
 * so that they outlast a reload or an overrule, and after Back only the slip need be entered again.
 */
export class TypedNumbers {
  readonly numbers: number[];
  readonly #question: string | null;
  #isSent = false;

  constructor(
    private readonly battle: Battle,
    usual: number[],
  ) {
    this.#question = battle.draft?.asked.prompt.secret ? null : questionOf(battle);
    this.numbers = $state(this.#recall() ?? [...usual]);
    $effect(() => {
      const numbers = [...this.numbers];
      const isUsual = numbers.every((number, place) => number === usual[place]);
      if (!this.#isSent) write({ ...read(), begun: isUsual ? undefined : this.#kept(numbers) });
    });
  }

  /** Notes what Back should bring back. */
  send(numbers = this.numbers) {
    const kept = this.#kept([...numbers]);
    this.#isSent = true;
    if (kept) write({ sent: [...read().sent.slice(1 - MOST), kept] });
  }

  #kept(numbers: number[]): Kept | undefined {
    const [question, at] = [this.#question, untrack(() => this.battle.playback.log.length)];
    return question === null ? undefined : { question, numbers, at };
  }

  #recall(): number[] | undefined {
    const [{ begun, sent }, { log }] = [read(), this.battle.playback];
    const isIt = (kept?: Kept) => kept?.question === this.#question;
    const isSince = (kept?: Kept) => kept?.at === log.length;
    const isJustBack = log.at(-1)?.restore && !isSince(sent.at(-1));
    const takenBack = isJustBack ? sent.findLast(isIt) : undefined;
    return (isIt(begun) && (isSince(begun) || !takenBack) ? begun : takenBack)?.numbers;
  }
}
