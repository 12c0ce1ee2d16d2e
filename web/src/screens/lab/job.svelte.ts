import { lab } from '../../api/lab';
import type { Battlefield, NewJob, Rerun } from '../../api/types';
import type { JobAnswer } from '../../documents/questions';
import { go, replayOf } from '../../route.svelte';
import { type Looks, looksOf } from '../../table/art/sides';
import { FollowedJob } from '../jobs/followed.svelte';

/** Which of a job's battles: the job's own game and seed, unless these say otherwise. */
export type WhichBattle = Partial<Rerun>;

/** A question put to the lab, followed until it is answered. */
export class Job extends FollowedJob {
  /** `sides` are those that take part. */
  private constructor(
    readonly asked: NewJob,
    private readonly sides: string[],
    private readonly id?: string,
  ) {
    super(id ?? (() => lab.start(asked)));
  }

  looksOn(field: Battlefield): Looks {
    return looksOf(
      this.sides.map((name) => ({ name })),
      field.sides,
    );
  }

  static start(asked: NewJob, sides: string[]): Job {
    return new Job(asked, sides);
  }

  static resume({ asked, sides, job }: JobAnswer): Job {
    return new Job(asked, sides, job);
  }

  /** What a question keeps of it, once the server has taken it on. */
  get answer(): JobAnswer | undefined {
    const job = this.id ?? this.view?.id;
    return job ? { job, asked: this.asked, sides: this.sides } : undefined;
  }

  /** Opens the replay of one of its battles. */
  watch(which: WhichBattle) {
    const { game, seed } = this.asked;
    void this.attempt(async () => {
      const { id } = await lab.replay({ game, changes: {}, seed, number: null, ...which });
      go(replayOf({ game: id }));
    });
  }
}
