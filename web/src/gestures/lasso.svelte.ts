import type { Length, Mark, Point } from '../api/types';
import type { Battle } from '../play/battle.svelte';
import { distance, distanceToLeg, legs } from '../table/geometry';
import { contains } from '../table/shapes';
import type { Drag, TouchHandler, Touch } from './touch';

const box = (from: Point, to: Point): Point[] => [
  from,
  [from[0], to[1]],
  to,
  [to[0], from[1]],
  from,
];

/** Picks several men at once: those that a line rings or crosses. */
export class Lasso implements TouchHandler {
  /** It has been taken up, and is put down again after one throw. */
  inHand = $state(false);
  #rope = $state.raw<Point[]>([]);

  constructor(
    private readonly battle: Battle,
    private readonly cursor: { at: Point | null },
  ) {}

  toggle() {
    [this.inHand, this.#rope] = [!this.inHand, []];
  }

  /** Two taps are opposite corners of a box. */
  tap({ at }: Touch) {
    const [from] = this.#rope;
    if (!from) return void (this.#rope = [at]);
    this.#rope = box(from, at);
    this.#pull(0);
  }

  grab({ at, reach }: Touch): Drag {
    this.#rope = [at];
    return {
      move: ({ at }) => {
        if (distance(at, this.#rope.at(-1) ?? at) > reach / 3) this.#rope = [...this.#rope, at];
      },
      drop: () => this.#pull(reach / 4),
      cancel: () => (this.#rope = []),
    };
  }

  /** The first corner of a box, until the second is tapped. */
  get ends(): Point[] {
    return this.#rope.length === 1 ? this.#rope : [];
  }

  get marks(): Mark[] {
    const [corner] = this.ends;
    const points = corner && this.cursor.at ? box(corner, this.cursor.at) : this.#rope;
    return points.length > 1 ? [{ type: 'path', points, tone: 'good' }] : [];
  }

  #pull(slack: Length) {
    const { draft, men } = this.battle;
    const rope = this.#rope;
    const caught = men.filter(
      ({ at, radius }) =>
        contains({ type: 'polygon', corners: rope }, at) ||
        legs(rope).some((leg) => distanceToLeg(at, leg) <= radius + slack),
    );
    draft?.pick(caught.map(({ id }) => id));
    [this.inHand, this.#rope] = [false, []];
  }
}
