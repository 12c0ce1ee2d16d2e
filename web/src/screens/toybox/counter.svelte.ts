import { refusalOf } from '../../api/client';
import { toyBoxRequests } from '../../api/toyBoxes';
import { same } from '../../documents/same';
import { countOf } from '../../documents/setups';
import { toyBoxes, toyBoxOf } from '../../documents/toyBoxes';

/** How many of each toy are owned. A tap shows at once, and the counts are stored in order. */
export class Counter {
  problem = $state('');
  #unstored = $state.raw<Record<string, number>>({});
  #isStoring = $state(false);

  constructor(private readonly game: string) {}

  get isBusy(): boolean {
    return this.#isStoring;
  }

  of(kind: string): number {
    return countOf({ ...toyBoxOf(this.game)?.owned, ...this.#unstored }, kind);
  }

  async set(kind: string, count: number) {
    this.#unstored = { ...this.#unstored, [kind]: count };
    if (this.#isStoring) return;
    this.#isStoring = true;
    for (let sent = {}; !same(sent, this.#unstored);) {
      sent = this.#unstored;
      this.problem = await toyBoxes.change(toyBoxRequests.count(this.game, sent)).then(
        () => '',
        (error) => refusalOf(error).text,
      );
    }
    [this.#unstored, this.#isStoring] = [{}, false];
  }
}
