import type { Throw } from '../../api/types';
import type { Battle } from '../../play/battle.svelte';
import { sums } from './sums.svelte';
import { TypedNumbers } from './typedNumbers.svelte';

/** By a card's face. */
export const CARDS = ['', '♠ ♣ Black', '♥ ♦ Red'];

/** A throw of real dice or cards, as it is entered. */
export class DiceEntry {
  /** A blank is 0. */
  readonly faces: number[];
  /** The faces that can be entered. */
  readonly keys: number[];
  /** The result that has been picked in each tally. */
  readonly results = $state<Record<number, number>>({});
  isSolved = $state(false);
  /** It was begun before a reload, or has been brought back. */
  readonly wasBegun: boolean;
  readonly #typed: TypedNumbers;

  /** Make it in a component or an effect. */
  constructor(
    readonly battle: Battle,
    readonly wanted: Throw,
  ) {
    this.#typed = new TypedNumbers(battle, Array<number>(this.before(Infinity)).fill(0));
    this.faces = this.#typed.numbers;
    this.keys = wanted.is_cards ? [1, 2] : [1, 2, 3, 4, 5, 6];
    this.wasBegun = this.isBegun;
  }

  /** The place of the first blank, or -1. */
  get next(): number {
    return this.faces.indexOf(0);
  }

  get isBegun(): boolean {
    return this.faces.some((face) => face > 0);
  }

  /** It has been brought back whole, to be mended. */
  get isFull(): boolean {
    return this.next < 0 && !this.battle.sending;
  }

  /** The sum that a child has first to do. */
  get riddle() {
    return sums.mine && !this.isSolved && !this.wasBegun ? this.wanted.riddle : null;
  }

  /** How many faces come before a handful's. */
  before(handful: number): number {
    return this.wanted.handfuls.slice(0, handful).reduce((sum, { count }) => sum + count, 0);
  }

  press(face: number) {
    if (this.battle.sending) return;
    // The last is the one slip that could not be mended before the throw was sent.
    this.faces[this.next < 0 ? this.faces.length - 1 : this.next] = face;
    if (this.next < 0) this.sendFaces();
  }

  rubOut(place = this.faces.findLastIndex((face) => face > 0)) {
    if (place >= 0) this.faces[place] = 0;
  }

  canPick(tally: number, result: number): boolean {
    const tallied = Object.values(this.results).reduce((sum, place) => sum + place, 0);
    return tallied - (this.results[tally] ?? 0) + result <= (this.wanted.most_tallied ?? Infinity);
  }

  pick(tally: number, result: number) {
    this.results[tally] = result;
    const all = Object.values(this.results);
    if (all.length === this.wanted.tallies.length) this.#send('tally', all);
  }

  /** Says what came of this throw and the rest of its roll. */
  pickWhole(result: number) {
    this.#send('whole', [result]);
  }

  sendFaces() {
    this.#send('faces', [...this.faces]);
  }

  /** Has Tinwar roll. */
  roll() {
    this.#send('roll', []);
  }

  #send(offer: string, numbers: number[]) {
    this.#typed.send(offer === 'faces' ? this.faces : this.faces.map(() => 0));
    this.battle.reply(offer, numbers);
  }
}
