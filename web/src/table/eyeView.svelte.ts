import { cubicInOut } from 'svelte/easing';
import { Tween } from 'svelte/motion';
import type { FigureId, Point } from '../api/types';
import { clamp, distance, heading, shortestTurn } from './geometry';
import type { Eye, Pixel } from './lens';
import type { Man } from './men';
import type { Relief } from './relief';

const DEGREES = 180 / Math.PI;
/** What he looks at is magnified until the view is this high there. */
const FRAME = 170_000;

/** What the view from an eye needs to know of the camera that comes down to it. */
type CameraState = Readonly<{
  relief: Relief | null;
  slanted: boolean;
  turn: number;
  width: number;
  height: number;
}>;

/** The camera's other place: at the eye of one of the toys. */
export class EyeView {
  /** Whose eye it is at, or on its way to. */
  figure = $state<FigureId | null>(null);
  readonly #share = new Tween(0, { easing: cubicInOut });
  readonly #eye = new Tween<Eye>(
    { at: [0, 0], height: 0, turn: 0, tilt: 90, focal: 1 },
    { easing: cubicInOut },
  );

  constructor(
    private readonly camera: CameraState,
    private readonly glide: () => number,
  ) {}

  /** How far the camera has come down to it, from 0 to 1. */
  get share(): number {
    return this.#share.current;
  }

  get eye(): Eye {
    return this.#eye.current;
  }

  /** Looks from a man's eye at a point, or else the way that he faces. */
  lookFrom(man: Man, target?: Point) {
    const { relief, turn } = this.camera;
    if (!relief) return;
    const stature = relief.statureOf(man);
    const height = relief.footingAt(man.at) + stature.eye;
    const range = target ? distance(man.at, target) : 0;
    const drop = target ? height - relief.footingAt(target) - 20_000 : 0;
    const facing = target && range > 0 ? heading(man.at, target) : man.facing;
    const eye = {
      at: man.at,
      height,
      turn: turn + shortestTurn(-facing - turn),
      tilt: range > 0 ? 90 - Math.atan2(drop, range) * DEGREES : 86,
      focal: this.#allowed((this.camera.height * range) / FRAME),
    };
    void this.#eye.set(eye, { duration: this.share > 0 ? this.glide() : 0 });
    if (this.figure === null) void this.#share.set(1, { duration: 2 * this.glide() });
    this.figure = man.id;
  }

  standBack() {
    this.figure = null;
    void this.#share.set(0, { duration: this.camera.slanted ? 2 * this.glide() : 0 });
  }

  /** Turns his head, so that what he sees moves by so many pixels. */
  turn([x, y]: Pixel) {
    const eye = this.#eye.target;
    const turn = eye.turn + (x / eye.focal) * DEGREES;
    const tilt = clamp(eye.tilt + (y / eye.focal) * DEGREES, 50, 120);
    void this.#eye.set({ ...eye, turn, tilt }, { duration: 0 });
  }

  zoom(factor: number) {
    const eye = this.#eye.target;
    void this.#eye.set({ ...eye, focal: this.#allowed(eye.focal * factor) }, { duration: 0 });
  }

  #allowed(focal: number): number {
    const across = Math.max(this.camera.width, this.camera.height);
    return clamp(focal, 0.6 * across, 6 * across);
  }
}
