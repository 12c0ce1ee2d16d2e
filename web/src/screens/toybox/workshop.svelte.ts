import { refusalOf } from '../../api/client';
import { toyBoxRequests } from '../../api/toyBoxes';
import type { RuleValue, ToyTrial, TroopEntry } from '../../api/types';
import { same } from '../../documents/same';
import { toyBoxes, toyDrafts } from '../../documents/toyBoxes';

/** A toy that is being made or changed. Until it is kept it is a draft, which outlasts the page. */
export class Workshop {
  /** The toy as the server last described it. */
  trial = $state.raw<ToyTrial>();
  problem = $state('');
  #tried = $state.raw<TroopEntry>();
  #isTrying = false;
  readonly #id: string;

  /** A toy that is given no name has the `usualName`. */
  constructor(
    private readonly game: string,
    private readonly start: TroopEntry,
    readonly usualName: string,
  ) {
    this.#id = start.kind ? `${game}/change/${start.kind}` : `${game}/like/${start.like}`;
  }

  get toy(): TroopEntry {
    return toyDrafts.get(this.#id)?.toy ?? this.start;
  }

  get isChanged(): boolean {
    return !same(this.toy, this.start);
  }

  get isBusy(): boolean {
    return !same(this.#tried, this.toy);
  }

  change(changes: Partial<TroopEntry> | Record<string, RuleValue>) {
    this.#write({ ...this.toy, ...changes });
  }

  startAgain() {
    this.#write(this.start);
  }

  /** One request at a time. The last change is always tried. */
  async try() {
    if (!this.isBusy || this.#isTrying) return;
    let { toy } = this;
    this.#isTrying = true;
    try {
      [this.trial, this.problem] = [await this.#trialOf(toy), ''];
      // A new weapon may have done away with some stats.
      const cleaned = { ...this.trial.toy, name: toy.name };
      if (same(toy, this.toy) && !same(toy, cleaned)) this.#write((toy = cleaned));
    } catch (error) {
      this.problem = refusalOf(error).text;
    }
    [this.#isTrying, this.#tried] = [false, toy];
    await this.try();
  }

  /** Gives its kind, or nothing if it could not be kept. */
  async keep(): Promise<string | undefined> {
    try {
      const { toy } = await this.#trialOf(this.toy);
      const { kind } = await toyBoxes.change(toyBoxRequests.keep(this.game, toy));
      toyDrafts.set(this.#id, undefined);
      return kind;
    } catch (error) {
      this.problem = refusalOf(error).text;
    }
  }

  #trialOf(toy: TroopEntry): Promise<ToyTrial> {
    return toyBoxRequests.try(this.game, { ...toy, name: toy.name?.trim() || this.usualName });
  }

  #write(toy: TroopEntry) {
    toyDrafts.set(this.#id, same(toy, this.start) ? undefined : { game: this.game, toy });
  }
}
