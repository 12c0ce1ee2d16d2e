import { refusalOf } from '../../api/client';
import { lab } from '../../api/lab';
import type { JobView, NewJob, Rerun } from '../../api/types';
import type { JobAnswer } from '../../documents/questions';
import { go, replayOf } from '../../route.svelte';
import { type Looks, looksOf } from '../../table/art/sides';

const POLL_MS = 200;

/** Which of a job's battles: the job's own game and seed, unless these say otherwise. */
export type WhichBattle = Partial<Rerun>;

/** A question put to the lab, followed until it is answered. */
export class Job {
  view = $state.raw<JobView | null>(null);
  problem = $state('');
  /** The server keeps only its last few jobs, and none once it has ended. */
  isForgotten = $state(false);
  readonly looks: Looks;
  #id = $state<string>();
  #stopping = false;

  /** `sides` are those that take part. */
  private constructor(
    readonly asked: NewJob,
    private readonly sides: string[],
    id?: string,
  ) {
    this.looks = looksOf(sides.map((name) => ({ name })));
    this.#id = id;
    void this.attempt(() => this.#follow(id));
  }

  static start(asked: NewJob, sides: string[]): Job {
    return new Job(asked, sides);
  }

  static resume({ asked, sides, job }: JobAnswer): Job {
    return new Job(asked, sides, job);
  }

  /** What a question keeps of it, once the server has taken it on. */
  get answer(): JobAnswer | undefined {
    return this.#id ? { job: this.#id, asked: this.asked, sides: this.sides } : undefined;
  }

  get running(): boolean {
    return !this.view?.findings && !this.problem && !this.isForgotten;
  }

  /** What has been played is kept. */
  stop() {
    this.#stopping = true;
  }

  /** Opens the replay of one of its battles. */
  watch(which: WhichBattle) {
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

  async #follow(id?: string) {
    let view: JobView;
    try {
      view = await (id ? lab.job(id) : lab.start(this.asked));
    } catch (error) {
      this.isForgotten = !!id && refusalOf(error).code === 'not-found';
      if (this.isForgotten) return;
      throw error;
    }
    [this.view, this.#id] = [view, view.id];
    while (!view.findings && !view.failure) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (this.#stopping) await lab.stop(view.id);
      view = this.view = await lab.job(view.id);
    }
    this.problem = view.failure?.text ?? '';
  }
}
