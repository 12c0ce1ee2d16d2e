import { refusalOf } from '../../api/client';
import { lab } from '../../api/lab';
import type { JobView } from '../../api/types';

const POLL_MS = 200;

/** One of the lab's jobs, followed until it has ended. */
export class FollowedJob {
  view = $state.raw<JobView | null>(null);
  problem = $state('');
  /** The server keeps only its last few jobs, and none once it has ended. */
  isForgotten = $state(false);
  #stopping = false;

  /** It is given the id of a job that has begun, or the request that begins one. */
  constructor(job: string | (() => Promise<JobView>)) {
    void this.attempt(() => this.#follow(job));
  }

  get running(): boolean {
    return !this.view?.findings && !this.problem && !this.isForgotten;
  }

  /** What has been played is kept. */
  stop() {
    this.#stopping = true;
  }

  async attempt(request: () => Promise<void>) {
    this.problem = '';
    try {
      await request();
    } catch (error) {
      this.problem = refusalOf(error).text;
    }
  }

  async #follow(job: string | (() => Promise<JobView>)) {
    let view: JobView;
    try {
      view = await (typeof job === 'string' ? lab.job(job) : job());
    } catch (error) {
      this.isForgotten = typeof job === 'string' && refusalOf(error).code === 'not-found';
      if (this.isForgotten) return;
      throw error;
    }
    this.view = view;
    while (!view.findings && !view.failure) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      if (this.#stopping) await lab.stop(view.id);
      view = this.view = await lab.job(view.id);
    }
    this.problem = view.failure?.text ?? '';
  }
}
