import { refusalOf } from '../../api/client';
import { lab } from '../../api/lab';
import type { JobView, NewJob, Rerun } from '../../api/types';
import { go, replayOf } from '../../route.svelte';
import type { Looks } from '../../table/art/sides';

const POLL_MS = 200;

/** Which of a job's battles: the job's own game and seed, unless these say otherwise. */
export type Which = Partial<Rerun>;

/** A question put to the lab, followed until it is answered. */
export class Job {
  view = $state.raw<JobView | null>(null);
  problem = $state('');
  #stopping = false;

  /** `looks` are those of the sides that take part. */
  constructor(
    readonly asked: NewJob,
    readonly looks: Looks,
  ) {
    void this.attempt(() => this.#follow());
  }

  get running(): boolean {
    return !this.view?.findings && !this.problem;
  }

  /** What has been played is kept. */
  stop() {
    this.#stopping = true;
  }

  /** Opens the replay of one of its battles. */
  watch(which: Which) {
    const { game, seed } = this.asked;
    void this.attempt(async () => {
      const { id } = await lab.replay({ game, changes: {}, seed, number: null, ...which });
      go(replayOf({ game: id }));
    });
  }

  async attempt(request: () => Promise<void>) {
    this.problem = '';
    try {
      await request();
    } catch (error) {
      this.problem = refusalOf(error).text;
    }
  }

  async #follow() {
    let view = (this.view = await lab.start(this.asked));
    while (!view.findings && !view.failure) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (this.#stopping) await lab.stop(view.id);
      view = this.view = await lab.job(view.id);
    }
    this.problem = view.failure?.text ?? '';
  }
}
