import { cubicInOut } from 'svelte/easing';
import { Tween } from 'svelte/motion';
import type { Edge, Length, Point, Size } from '../api/types';
import {
  between,
  boxAround,
  clamp,
  cornersOf,
  minus,
  plus,
  shortestTurn,
  times,
  turned,
} from './geometry';
import { EyeView } from './eyeView.svelte';
import { flown, Lens, type Pixel, viewFrom } from './lens';
import { groundAt, type Relief, uprightAt } from './relief';
import { mm } from './svg';

export type { Pixel };

/** How far the table is turned clockwise to bring an edge to the bottom of the view. */
const TURN_FOR: Record<Edge, number> = { south: 0, east: 90, north: 180, west: 270 };
/** Pixels kept clear round the table. */
const MARGIN = 18;
const TALL: Length = 45_000;
/** Pixels a micrometre at the closest: a 25 mm base is then 100 pixels across. */
const CLOSEST = 0.004;
/** Degrees from straight down at which toys are seen: from afar, from close by, and at most. */
const TILT = { far: 42, close: 60, most: 76 };

/**
 * A zoom of 1 shows the whole table, so a stance survives a change in the window's size.
 * `spin` and `stoop` are the degrees by which the player has walked round the toys, and bent down.
 */
type Stance = { middle: Point; zoom: number; spin: number; stoop: number };

/** Which part of the table is in view, and which way up. It serves the map and the toys alike. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** The toy table gives this while it is shown, and the camera then looks at a slant. */
  relief = $state.raw<Relief | null>(null);
  /** A finger is on the table, which must not slide from under it. */
  held = false;
  /** The player has chosen how close to be, and has not since asked for the whole table. */
  isZoomed = $state(false);
  /** Takes the camera to a figure's eye. */
  readonly eyeView: EyeView;
  readonly #size: Size;
  #near: Edge;
  /** The degrees that the table has still to turn, after a change of edge. */
  readonly #lag = new Tween(0, { easing: cubicInOut });
  readonly #glide: () => number;
  readonly #stance: Tween<Stance>;

  /** `glide` gives the milliseconds that the camera takes over a move of its own. */
  constructor(size: Size, near: Edge, glide: () => number) {
    this.#size = size;
    this.#near = $state(near);
    this.#glide = glide;
    const stance = { middle: this.#centre, zoom: 1, spin: 0, stoop: 0 };
    this.#stance = new Tween(stance, { easing: cubicInOut });
    this.eyeView = new EyeView(this, glide);
  }

  readonly slanted = $derived(this.relief !== null);

  /** The player's own edge is nearest, unless the table is much bigger lying the other way. */
  readonly #squarely = $derived.by(() => {
    const own = TURN_FOR[this.#near];
    const across = (own + 90) % 360;
    const scale = (turn: number) => this.#framing(this.#corners, turn, 0).scale;
    // A phone seldom shows the whole table, and its own army is best kept by the thumb.
    return scale(across) > (this.#isSmall ? 1.55 : 1.3) * scale(own) ? across : own;
  });

  readonly #turn = $derived.by(
    () => this.#squarely + this.#lag.current + (this.slanted ? this.#stance.current.spin : 0),
  );

  readonly #whole = $derived.by(() => this.#framing(this.#corners, this.#turn));

  readonly lens = $derived.by(() => {
    const own = this.#lensFor(this.#stance.current);
    const { share, eye } = this.eyeView;
    if (!this.slanted || share === 0) return own;
    return new Lens(flown(own.view, viewFrom(eye), share), own.centre);
  });

  readonly turn = $derived.by(() => this.lens.view.turn);

  /** Pixels a micrometre, in the middle of the view. */
  readonly scale = $derived.by(() => this.lens.view.scale);

  /** From the map's millimetres to the view's pixels. */
  get transform(): string {
    const [x, y] = this.toScreen([0, 0]);
    return `translate(${x} ${y}) rotate(${this.turn}) scale(${this.scale / mm(1)})`;
  }

  /** `height` is above the feet of whoever stands there. It makes no difference on the map. */
  toScreen(point: Point, height: Length = 0): Pixel {
    return this.lens.toScreen(point, (this.relief?.footingAt(point) ?? 0) + height);
  }

  /** The ground that is seen at a pixel. */
  toTable(pixel: Pixel): Point {
    return this.relief ? groundAt(pixel, this.lens, this.relief) : this.lens.toTable(pixel);
  }

  /** Where the toy stands that is seen at a pixel, if one is. */
  toyAt(pixel: Pixel): Point | undefined {
    return this.relief ? uprightAt(pixel, this.lens, this.relief)?.at : undefined;
  }

  /** How far across the table a step of so many pixels goes. */
  stride([x, y]: Pixel): Point {
    return turned(times([x, -y], 1 / this.scale), this.turn);
  }

  /** Slides the table, so that what was seen at `from` is moved by so many pixels. */
  pan(by: Pixel, from: Pixel = this.#eye) {
    if (this.eyeView.figure !== null) return this.eyeView.turn(by);
    const step = minus(this.lens.toTable(from), this.lens.toTable(plus(from, by)));
    this.#look({ middle: plus(this.#stance.current.middle, step) }, 0);
  }

  /** Zooms at once, keeping still whatever is under `pivot`. */
  zoom(factor: number, pivot: Pixel = this.#eye) {
    if (this.eyeView.figure !== null) return this.eyeView.zoom(factor);
    const now = this.#stance.current;
    const zoom = this.#allowed(now.zoom * factor);
    const [before, after] = [this.#lensFor(now), this.#lensFor({ ...now, zoom })];
    const step = minus(before.toTable(pivot), after.toTable(pivot));
    this.isZoomed = zoom > 1;
    this.#look({ middle: plus(now.middle, step), zoom }, 0);
  }

  /** Comes twice as close, to the middle of these points. */
  closeIn(points: Point[]) {
    if (this.eyeView.figure !== null) return this.eyeView.zoom(2);
    const { middle, zoom } = this.#stance.target;
    const to = points.length > 0 ? boxAround(points).middle : middle;
    this.isZoomed = true;
    this.#look({ middle: to, zoom: this.#allowed(2 * zoom) }, this.#glide());
  }

  /** Walks round the toys and bends down to them, by so many degrees. The map does neither. */
  orbit(round: number, down = 0, { gliding = false } = {}) {
    if (!this.slanted || this.eyeView.figure !== null) return;
    const from = this.#stance.target;
    const stoop = clamp(from.stoop + down, 15 - TILT.far, TILT.most - TILT.far);
    const stance = { ...from, spin: from.spin + round, stoop };
    void this.#stance.set(stance, { duration: gliding ? this.#glide() : 0 });
  }

  fit() {
    if (this.eyeView.figure !== null) return this.eyeView.zoom(0);
    this.isZoomed = false;
    const spin = 360 * Math.round(this.#stance.current.spin / 360);
    this.#look({ middle: this.#centre, zoom: 1, spin, stoop: 0 }, this.#glide());
  }

  /** Turns the table, to bring another edge to the bottom of the view. */
  sitAt(edge: Edge) {
    if (edge === this.#near) return;
    const was = this.#squarely;
    this.#near = edge;
    void this.#lag.set(shortestTurn(was - this.#squarely), { duration: 0 });
    void this.#lag.set(0, { duration: 2 * this.#glide() });
    this.fit();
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
    if (this.held || this.eyeView.figure !== null || points.length === 0) return;
    // A move that is under way may be about to lose sight of them.
    const lens = this.#lensFor(this.#stance.target);
    const within = points.flatMap((point) => this.#upright(this.onTable(point)));
    // Toys repay a closer look than their marks on the map do, and so does a small screen.
    const [least, ample] = this.slanted ? [20, 32] : this.#isSmall ? [17, 24] : [11, 18];
    const tooSmall = detail !== undefined && detail * lens.view.scale < least;
    if (!tooSmall && this.#sees(lens, within)) return;
    this.#look(this.#stanceFor(within, tooSmall ? ample / detail : lens.view.scale), this.#glide());
  }

  /** The scale at which these points would just fill the view. */
  scaleFor(points: Point[]): number {
    return this.#framing(points, this.turn).scale;
  }

  /** The nearest point of the table, in the whole micrometres that the server expects. */
  onTable([x, y]: Point): Point {
    const { width, depth } = this.#size;
    return [Math.round(clamp(x, 0, width)), Math.round(clamp(y, 0, depth))];
  }

  get #corners(): Point[] {
    return cornersOf(this.#size);
  }

  get #centre(): Point {
    return [this.#size.width / 2, this.#size.depth / 2];
  }

  get #isSmall(): boolean {
    return Math.min(this.width, this.height) < 440;
  }

  get #eye(): Pixel {
    return [this.width / 2, this.height / 2];
  }

  /** The pixels that the table may fill. */
  get #room(): Pixel {
    return [Math.max(this.width - 2 * MARGIN, 1), Math.max(this.height - 2 * MARGIN, 1)];
  }

  get #focal(): number {
    return this.slanted ? 1.3 * Math.max(this.width, this.height, 1) : Infinity;
  }

  /** A slanted table is framed by looking a little short of its centre. */
  #bias(zoom: number): Point {
    return times(minus(this.#whole.middle, this.#centre), 1 / zoom ** 2);
  }

  /** The closer the toys are, the more nearly the camera comes down to their level. */
  #lensFor({ middle, zoom, stoop }: Stance): Lens {
    const usual = Math.min(TILT.far + 10 * Math.log2(zoom), TILT.close);
    const view = {
      middle: plus(middle, this.#bias(zoom)),
      rise: 0,
      scale: this.#whole.scale * zoom,
      turn: this.#turn,
      tilt: this.slanted ? Math.min(usual + stoop, TILT.most) : 0,
      focal: this.#focal,
    };
    return new Lens(view, this.#eye);
  }

  /** A place, and the ground that would be seen just over the head of a toy who stood there. */
  #upright(at: Point): Point[] {
    if (!this.relief) return [at];
    return [at, plus(at, turned([0, 1.3 * (this.relief.footingAt(at) + TALL)], this.#turn))];
  }

  /** It shows the points at no more than a scale, and as little of the floor as it can. */
  #stanceFor(points: Point[], most: number): Stance {
    let stance = this.#stance.current;
    // The tilt depends on the zoom, and the zoom that fits depends on the tilt.
    for (let pass = 0; pass < 3; pass++) {
      const { middle, scale } = this.#framing(points, this.#turn, this.#lensFor(stance).view.tilt);
      const zoom = this.#allowed(Math.min(most, 0.88 * scale) / this.#whole.scale);
      stance = { ...stance, middle: minus(middle, this.#bias(zoom)), zoom };
    }
    const inward = this.#inward(stance);
    const slid = (share: number) => ({ ...stance, middle: between(stance.middle, inward, share) });
    return (
      [1, 0.75, 0.5, 0.25].map(slid).find((it) => this.#sees(this.#lensFor(it), points)) ?? stance
    );
  }

  /** The nearest middle from which the view is all table, or else has all of the table. */
  #inward(stance: Stance): Point {
    const [lens, [wide, high]] = [this.#lensFor(stance), times(this.#room, 0.5)];
    const rims: Pixel[] = [
      [-wide, 0],
      [wide, 0],
      [0, -high],
      [0, high],
    ];
    const { least, most } = boxAround(
      rims.map((rim) => minus(lens.toTable(plus(this.#eye, rim)), stance.middle)),
    );
    const kept = (axis: 0 | 1) => {
      const centre = this.#centre[axis];
      const [from, to] = [-least[axis], 2 * centre - most[axis]];
      return from < to ? clamp(stance.middle[axis], from, to) : clamp(centre, to, from);
    };
    return [kept(0), kept(1)];
  }

  #framing(points: Point[], turn: number, tilt = this.slanted ? TILT.far : 0) {
    const focal = this.#focal;
    const lens = new Lens({ middle: [0, 0], rise: 0, scale: 1, turn, tilt, focal }, this.#eye);
    return lens.framing(points, this.#room);
  }

  #allowed(zoom: number): number {
    return clamp(zoom, 1, Math.max(CLOSEST / this.#whole.scale, 2));
  }

  #sees(lens: Lens, points: Point[]): boolean {
    const [wide, high] = times(this.#room, 0.5);
    return points
      .map((point) => minus(lens.toScreen(point), this.#eye))
      .every(([x, y]) => Math.abs(x) < wide + 1 && Math.abs(y) < high + 1);
  }

  /** Stops at the table's edges, so that it cannot be panned out of sight. */
  #look(change: Partial<Stance>, duration: number) {
    const stance = { ...this.#stance.current, ...change };
    const middle = this.slanted ? this.onTable(stance.middle) : this.#inward(stance);
    void this.#stance.set({ ...stance, middle }, { duration });
  }
}
