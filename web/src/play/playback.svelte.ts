import { sineInOut } from 'svelte/easing';
import type { Event, Scene } from '../api/types';
import { after, during } from '../table/scene';
import { pace } from './pace.svelte';

/** Shows the log's events one after another, however fast they arrive. */
export class Playback {
  /** Every event heard of so far. */
  log: Event[];
  /** The table as far as it has been shown. */
  scene: Scene;
  /** How many events have been shown to their end. */
  #shown: number;
  /** The scene after those. */
  #settled: Scene;
  /** The index of the first event of this showing. */
  #opened = $state(0);
  #frame = 0;

  /** `scene` is the table after `past`, which is not shown again. */
  constructor(scene: Scene, past: Event[]) {
    this.log = $state.raw(past);
    this.scene = $state.raw(scene);
    this.#shown = $state(past.length);
    this.#settled = scene;
  }

  /** The event being shown. There is none once the log has been caught up with. */
  readonly event = $derived.by(() => this.log.at(this.#shown));

  /** The events that the player has been told of. */
  readonly told = $derived.by(() => this.log.slice(0, this.#shown + 1));

  /** The latest roll of this showing. It lies there until the next, to give time to read it. */
  readonly roll = $derived.by(() =>
    this.event ? this.told.slice(this.#opened).findLast(({ dice }) => dice.length > 0) : undefined,
  );

  /** Queues whichever of these events are new: on a shared screen each seat is sent them all. */
  hear(from: number, events: Event[]) {
    const fresh = events.slice(this.log.length - from);
    if (fresh.length === 0) return;
    const idle = !this.event;
    this.log = [...this.log, ...fresh];
    if (!idle) return;
    this.#opened = this.#shown;
    this.#play();
  }

  skip() {
    cancelAnimationFrame(this.#frame);
    while (this.event) this.#settle(this.event);
  }

  #settle(event: Event) {
    this.scene = this.#settled = after(this.#settled, event);
    this.#shown++;
  }

  #play() {
    if (pace.of(1) === 0) return this.skip();
    while (this.event && timing(this.event).linger === 0) this.#settle(this.event);
    const event = this.event;
    if (!event) return;

    const { action, linger } = timing(event);
    const [began, outcome] = [performance.now(), after(this.#settled, event)];
    const draw = () => {
      const spent = performance.now() - began;
      if (spent >= action + linger) {
        this.#settle(event);
        return this.#play();
      }
      this.scene =
        spent < action ? during(this.#settled, event, sineInOut(spent / action)) : outcome;
      this.#frame = requestAnimationFrame(draw);
    };
    draw();
  }
}

/** Milliseconds for the event to happen, and then for its outcome to be taken in. */
function timing({ dice, marks, changes, text }: Event) {
  const timed = (action: number, linger: number) => ({
    action: pace.of(action),
    linger: pace.of(linger),
  });
  if (dice.length > 0) return timed(700, 1300);
  if (changes.some(({ type }) => type === 'walk')) return timed(950, 200);
  if (marks.length > 0) return timed(0, 700);
  if (changes.length > 0) return timed(0, text ? 450 : 100);
  return timed(0, text ? 60 : 0);
}
