// How finely the toys are drawn, which gives way on a slow device.

/** `pixels` is the most that are drawn for each of the page's. */
export type Quality = { pixels: number; shadows: boolean; fine: boolean };

const BEST: Quality = { pixels: 2, shadows: true, fine: true };
const PLAIN: Quality = { pixels: 1, shadows: false, fine: false };
const LESSER = [{ ...PLAIN, shadows: true }, PLAIN, { ...PLAIN, pixels: 0.6 }];
/** One slow frame may only be a shader being compiled, or a tab that was hidden. */
const PATIENCE = 3;

/** Steps the quality down whenever frames keep taking longer than their budget of milliseconds. */
class Governor {
  #slow = 0;

  constructor(
    private readonly budget: number,
    public quality: Quality,
  ) {}

  took(milliseconds: number) {
    this.#slow = milliseconds > this.budget ? this.#slow + 1 : 0;
    if (this.#slow < PATIENCE) return;
    this.quality = LESSER[LESSER.indexOf(this.quality) + 1] ?? this.quality;
    // Far over its budget, it does not wait as long before the next step.
    this.#slow = milliseconds > 3 * this.budget ? PATIENCE - 1 : 0;
  }

  isFinerThan({ quality }: Governor): boolean {
    return LESSER.indexOf(this.quality) < LESSER.indexOf(quality);
  }
}

/** Draws only when asked: quickly while things move, and once more, finely, when they have stopped. */
export class Frames {
  readonly #moving: Governor;
  readonly #resting: Governor;
  #frame = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;
  #wanted = false;

  /** `draw` says whether it has more to show. A player who asks for `plain` toys never gets better. */
  constructor(
    private readonly draw: (quality: Quality) => boolean,
    plain = false,
  ) {
    this.#moving = new Governor(55, plain ? PLAIN : BEST);
    this.#resting = new Governor(900, plain ? PLAIN : BEST);
  }

  ask() {
    this.#wanted = true;
    clearTimeout(this.#rest);
    this.#frame ||= requestAnimationFrame(() => this.#run(this.#moving));
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#rest);
  }

  /** A frame has taken as long as it is until the browser is ready for the next. */
  #run(governor: Governor) {
    const began = performance.now();
    this.#wanted = this.draw(governor.quality);
    this.#frame = requestAnimationFrame(() => {
      governor.took(performance.now() - began);
      this.#frame = 0;
      if (this.#wanted) this.#run(this.#moving);
      else if (governor === this.#moving && this.#resting.isFinerThan(governor)) {
        this.#rest = setTimeout(() => this.#run(this.#resting), 400);
      }
    });
  }
}
