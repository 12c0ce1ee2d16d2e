import { cubicInOut } from 'svelte/easing';
import { Tween } from 'svelte/motion';
import type { Edge, Length, Point, Size } from '../api/types';
import { boxAround, clamp, minus, plus, times, turned } from './geometry';
import { mm } from './svg';

/** A place in the view, in pixels from its top left corner. */
export type Pixel = [number, number];

/** How far the table is turned clockwise to bring an edge to the bottom of the view. */
const TURN_FOR: Record<Edge, number> = { south: 0, east: 90, north: 180, west: 270 };
/** Pixels kept clear round the table, and down the right side for the tools. */
const MARGIN = 18;
const GUTTER = 46;
/** Pixels a micrometre at the closest: a 25 mm base is then 100 pixels across. */
const CLOSEST = 0.004;

/** Which part of the table is in view, and which way up. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** A finger is on the table, which must not slide from under it. */
  held = false;
  readonly #size: Size;
  readonly #near: Edge;
  readonly #glide: () => number;
  /** A zoom of 1 shows the whole table, so a view survives a change in the window's size. */
  readonly #view: Tween<{ middle: Point; zoom: number }>;

  /** `glide` gives the milliseconds that the camera takes over a move of its own. */
  constructor(size: Size, near: Edge, glide: () => number) {
    this.#size = size;
    this.#near = near;
    this.#glide = glide;
    this.#view = new Tween({ middle: this.#centre, zoom: 1 }, { easing: cubicInOut });
  }

  /** The player's own edge is nearest, unless the table is much bigger lying the other way. */
  readonly turn = $derived.by(() => {
    const own = TURN_FOR[this.#near];
    const across = (own + 90) % 360;
    return this.#fitting(this.#corner, across) > 1.2 * this.#fitting(this.#corner, own)
      ? across
      : own;
  });

  readonly #whole = $derived.by(() => this.#fitting(this.#corner, this.turn));

  /** Pixels a micrometre. */
  readonly scale = $derived.by(() => this.#whole * this.#view.current.zoom);

  /** From the drawing's millimetres to the view's pixels. */
  get transform(): string {
    const [x, y] = this.toScreen([0, 0]);
    return `translate(${x} ${y}) rotate(${this.turn}) scale(${this.scale / mm(1)})`;
  }

  toScreen(point: Point): Pixel {
    const [x, y] = turned(times(minus(point, this.#view.current.middle), this.scale), -this.turn);
    return plus(this.#eye, [x, -y]);
  }

  toTable(pixel: Pixel): Point {
    return plus(this.#view.current.middle, this.stride(minus(pixel, this.#eye)));
  }

  /** How far across the table a step of so many pixels goes. */
  stride([x, y]: Pixel): Point {
    return turned(times([x, -y], 1 / this.scale), this.turn);
  }

  pan(by: Pixel) {
    const { middle, zoom } = this.#view.current;
    this.#look(minus(middle, this.stride(by)), zoom, 0);
  }

  /** Zooms at once, keeping still whatever is under `pivot`. */
  zoom(factor: number, pivot: Pixel = this.#eye) {
    const { middle, zoom } = this.#view.current;
    const [still, next] = [this.toTable(pivot), this.#allowed(zoom * factor)];
    this.#look(plus(still, times(minus(middle, still), zoom / next)), next, 0);
  }

  fit() {
    this.#look(this.#centre, 1, this.#glide());
  }

  /** Gives up any move of its own that is under way. */
  halt() {
    this.pan([0, 0]);
  }

  /**
   * Brings points into view, moving only if it must. If `detail` is given, it also closes in, as
   * far as the points allow, when something of that size would be too small to play with.
   */
  show(points: Point[], detail?: Length) {
    if (this.held || points.length === 0) return;
    const within = points.map((point) => this.onTable(point));
    const tooSmall = detail !== undefined && detail * this.scale < 11;
    if (!tooSmall && within.every((point) => this.#sees(point))) return;
    const { middle, span } = boxAround(within);
    const wanted = tooSmall ? 18 / detail : this.scale;
    const scale = Math.min(wanted, 0.86 * this.#fitting(span, this.turn));
    this.#look(middle, this.#allowed(scale / this.#whole), this.#glide());
  }

  /** The scale at which these points would just fill the view. */
  scaleFor(points: Point[]): number {
    return this.#fitting(boxAround(points).span, this.turn);
  }

  /** The nearest point of the table, in the whole micrometres that the server expects. */
  onTable([x, y]: Point): Point {
    const { width, depth } = this.#size;
    return [Math.round(clamp(x, 0, width)), Math.round(clamp(y, 0, depth))];
  }

  get #corner(): Point {
    return [this.#size.width, this.#size.depth];
  }

  get #centre(): Point {
    return times(this.#corner, 0.5);
  }

  get #eye(): Pixel {
    return [(this.width - GUTTER) / 2, this.height / 2];
  }

  /** The pixels that the table may fill, along its own x and y. */
  #room(turn: number): Pixel {
    const wide = Math.max(this.width - GUTTER - 2 * MARGIN, 1);
    const high = Math.max(this.height - 2 * MARGIN, 1);
    return turn % 180 === 0 ? [wide, high] : [high, wide];
  }

  #fitting([x, y]: Point, turn: number): number {
    const room = this.#room(turn);
    return Math.min(room[0] / x, room[1] / y);
  }

  #allowed(zoom: number): number {
    return clamp(zoom, 1, Math.max(CLOSEST / this.#whole, 2));
  }

  #sees(point: Point): boolean {
    const [x, y] = this.toScreen(point);
    const rim = MARGIN - 1;
    return x > rim && x < this.width - GUTTER - rim && y > rim && y < this.height - rim;
  }

  /** Stops at the table's edges, so that it cannot be panned out of sight. */
  #look(middle: Point, zoom: number, duration: number) {
    const half = times(this.#room(this.turn), 0.5 / (this.#whole * zoom));
    const kept = (axis: 0 | 1) => {
      const slack = Math.max(this.#centre[axis] - half[axis], 0);
      return clamp(middle[axis], this.#centre[axis] - slack, this.#centre[axis] + slack);
    };
    void this.#view.set({ middle: [kept(0), kept(1)], zoom }, { duration });
  }
}
