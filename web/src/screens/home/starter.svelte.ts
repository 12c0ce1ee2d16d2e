import { refusalOf } from '../../api/client';
import type { ScenarioCard } from '../../api/types';
import { startAgainstRecruit } from '../lesson/course';

/** Starts a battle in one tap, and keeps the reason if it cannot. */
export class Starter {
  problem = $state('');
  #isStarting = false;

  /** A child's double tap starts one battle. */
  async start(card: ScenarioCard) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    await startAgainstRecruit(card).catch((error) => (this.problem = refusalOf(error).text));
    this.#isStarting = false;
  }
}
