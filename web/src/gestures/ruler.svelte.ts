import type { Length, Mark, Measure, Point } from '../api/types';
import { between, distance, inWords } from '../table/geometry';
import { type Man, manAt } from '../table/men';
import type { Drag, TouchHandler, Touch } from './touch';

/** An end of the ruler: a man's base, or a bare point. */
type End = { at: Point; radius: Length };

/** Measures between two touches. */
export class Ruler implements TouchHandler {
  #from = $state.raw<End | null>(null);
  #to = $state.raw<End | null>(null);

  constructor(
    private readonly men: () => Man[],
    private readonly measure: Measure,
  ) {}

  tap(touch: Touch) {
    if (this.#from && !this.#to) this.#to = this.#end(touch);
    else [this.#from, this.#to] = [this.#end(touch), null];
  }

  grab(touch: Touch): Drag {
    const [from, to] = [this.#from, this.#to];
    this.#from = this.#end(touch);
    return {
      move: (touch) => (this.#to = this.#end(touch)),
      cancel: () => ([this.#from, this.#to] = [from, to]),
    };
  }

  /** From base edge to base edge. */
  get reading(): string | null {
    const [from, to] = [this.#from, this.#to];
    if (!from || !to) return null;
    return inWords(Math.max(distance(from.at, to.at) - from.radius - to.radius, 0), this.measure);
  }

  get ends(): Point[] {
    const [from, to] = [this.#from, this.#to];
    if (!from || !to) return from ? [from.at] : [];
    const apart = distance(from.at, to.at) || 1;
    return [
      between(from.at, to.at, from.radius / apart),
      between(to.at, from.at, to.radius / apart),
    ];
  }

  get marks(): Mark[] {
    const [from, to] = this.ends;
    if (!from || !to || !this.reading) return [];
    return [
      { type: 'line', from, to, tone: 'plain' },
      { type: 'label', at: between(from, to, 0.5), text: this.reading, tone: 'plain' },
    ];
  }

  #end({ at, reach }: Touch): End {
    return manAt(this.men(), at, reach / 3) ?? { at, radius: 0 };
  }
}
