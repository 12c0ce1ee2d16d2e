// From the table to the screen and back. The map is the case of looking straight down from afar.

import type { Length, Point } from '../api/types';
import { between, boxAround, minus, plus, times, turned } from './geometry';

/** A place in the view, in pixels from its top left corner. */
export type Pixel = [number, number];

export type View = {
  /** What is looked at, and how far it is above the table. */
  middle: Point;
  rise: Length;
  /** Pixels a micrometre, at the middle. */
  scale: number;
  /** Degrees that the table is turned clockwise. */
  turn: number;
  /** Degrees from straight down. */
  tilt: number;
  /** How far the eye is from the screen, in pixels. The map's is infinite. */
  focal: number;
};

/** Whatever is nearer than this share of the way to the middle is pushed back, out of sight. */
const NEAREST = 0.05;

export class Lens {
  readonly #sin: number;
  readonly #cos: number;

  /** The middle is seen at `centre`. */
  constructor(
    readonly view: View,
    readonly centre: Pixel,
  ) {
    this.#sin = Math.sin((view.tilt * Math.PI) / 180);
    this.#cos = Math.cos((view.tilt * Math.PI) / 180);
  }

  toScreen(point: Point, height: Length = 0): Pixel {
    const { across, up, far } = this.#seen(point, height);
    return plus(this.centre, [across / far, -up / far]);
  }

  /** Pixels a micrometre, there. */
  scaleAt(point: Point, height: Length = 0): number {
    return this.view.scale / this.#seen(point, height).far;
  }

  /** What is seen at a pixel, on a level so far above the table. */
  toTable(pixel: Pixel, height: Length = 0): Point {
    const { middle, rise, scale, turn, focal } = this.view;
    const [across, up] = [pixel[0] - this.centre[0], this.centre[1] - pixel[1]];
    // Above the horizon there is no table, so a far-off point stands for it.
    const fall = Math.max(this.#cos - (up * this.#sin) / focal, 0.01);
    const run = (up * this.#sin - (height - rise) * scale) / fall;
    const ahead = up * this.#cos + run * (this.#sin + (up * this.#cos) / focal);
    return plus(middle, turned(times([across * (1 + run / focal), ahead], 1 / scale), turn));
  }

  /** The middle and the scale at which these points would just fill so many pixels. */
  framing(points: Point[], [wide, high]: Pixel): Pick<View, 'middle' | 'scale'> {
    const { turn, focal } = this.view;
    const fitting = (middle: Point) =>
      points.reduce((scale, point) => {
        const [x, y] = turned(minus(point, middle), -turn);
        const spread = Math.max(Math.abs(x) / wide, Math.abs(y * this.#cos) / high) * 2;
        return Math.min(scale, 1 / Math.max(spread - (y * this.#sin) / focal, 0));
      }, 1);
    // Near things look bigger, so the middle of the points is not quite the middle of their picture.
    let { middle } = boxAround(points);
    for (let pass = 0; pass < 4; pass++) {
      const lens = new Lens({ ...this.view, middle, scale: fitting(middle) }, this.centre);
      middle = lens.toTable(boxAround(points.map((point) => lens.toScreen(point))).middle);
    }
    return { middle, scale: fitting(middle) };
  }

  #seen(point: Point, height: Length) {
    const { middle, rise, scale, turn, focal } = this.view;
    const [across, ahead] = turned(times(minus(point, middle), scale), -turn);
    const above = (height - rise) * scale;
    const far = 1 + (ahead * this.#sin - above * this.#cos) / focal;
    const pushed = far < NEAREST ? ((NEAREST - far) * focal) / Math.max(this.#sin, 0.1) : 0;
    const up = (ahead + pushed) * this.#cos + above * this.#sin;
    return { across, up, far: Math.max(far, NEAREST) };
  }
}

/** An eye above a point of the table. */
export type Eye = Pick<View, 'turn' | 'tilt' | 'focal'> & { at: Point; height: Length };

export function viewFrom({ at, height, turn, tilt, focal }: Eye): View {
  const reach = 10_000;
  const [fall, ahead] = turned([reach, 0], tilt);
  const middle = plus(at, turned([0, ahead], turn));
  return { middle, rise: height - fall, scale: focal / reach, turn, tilt, focal };
}

/** The view part of the way through a flight from one to another. */
export function flown(from: View, to: View, share: number): View {
  const mixed = (of: (view: View) => number) => of(from) + (of(to) - of(from)) * share;
  const focal = mixed((view) => view.focal);
  return {
    middle: between(from.middle, to.middle, share),
    rise: mixed((view) => view.rise),
    scale: focal / mixed((view) => view.focal / view.scale),
    turn: mixed((view) => view.turn),
    tilt: mixed((view) => view.tilt),
    focal,
  };
}
