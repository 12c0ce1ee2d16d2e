import { sineInOut } from 'svelte/easing';
import type { Change, Event, Scene } from '../api/types';
import { distance } from '../table/geometry';
import { marksOf } from '../table/marks/marks';
import { pace } from '../table/pace.svelte';
import { after, during } from '../table/scene';
import { toyView } from '../table/toyView.svelte';
import type { Noise } from './instruments';
import { sound } from './sound.svelte';

/** Shows the log's events one after another, however fast they arrive. */
export class Playback {
  /** Every event heard of so far. */
  log: Event[];
  /** The table as far as it has been shown. */
  scene: Scene;
  /** How far the event being shown has got, from 0 to 1. */
  progress = $state(0);
  /** How many events have been shown to their end. */
  #shown: number;
  /** The scene after those. */
  #settled: Scene;
  /** The index of the first event of this showing. */
  #opened = $state(0);
  #frame = 0;

  /** `scene` is the table after `past`, which is not shown again. `share` scales an event's time. */
  constructor(
    scene: Scene,
    past: Event[],
    private readonly share: (event: Event) => number,
  ) {
    this.log = $state.raw(past);
    this.scene = $state.raw(scene);
    this.#shown = $state(past.length);
    this.#settled = scene;
  }

  /** The event being shown. There is none once the log has been caught up with. */
  readonly event = $derived.by(() => this.log.at(this.#shown));

  /** The events that the player has been told of. */
  readonly told = $derived.by(() => this.log.slice(0, this.#shown + 1));

  /** The latest roll or draw of this showing. It lies there until the next, to give time to read it. */
  readonly roll = $derived.by(() =>
    this.event
      ? this.told.slice(this.#opened).findLast(({ dice, cards }) => dice.length + cards.length > 0)
      : undefined,
  );

  /** Queues whichever of these events are new: on a shared screen each seat is sent them all. */
  hear(from: number, events: Event[], skipping: boolean) {
    const fresh = events.slice(this.log.length - from);
    if (fresh.length === 0) return;
    const idle = !this.event;
    this.log = [...this.log, ...fresh];
    if (skipping) return this.skip();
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
    while (this.event) {
      if (this.event.sound) sound.play(this.event.sound);
      if (timing(this.event, 1).linger > 0) break;
      this.#settle(this.event);
    }
    const event = this.event;
    if (!event) return;

    const { action, linger } = timing(event, this.share(event));
    const noise = toyView.wanted && noiseOf(event);
    if (noise) sound.make(noise, action || pace.of(650));
    const [began, outcome] = [performance.now(), after(this.#settled, event)];
    const draw = () => {
      const spent = performance.now() - began;
      if (spent >= action + linger) {
        this.#settle(event);
        return this.#play();
      }
      this.progress = spent < action ? spent / action : 1;
      this.scene =
        spent < action ? during(this.#settled, event, sineInOut(spent / action)) : outcome;
      this.#frame = requestAnimationFrame(draw);
    };
    draw();
  }
}

function noiseOf({ dice, cards, marks, changes }: Event): Noise | undefined {
  const [ball] = marksOf(marks, 'ball');
  const falls = (change: Change) =>
    change.type === 'pose' && ['down', 'removed'].includes(change.pose);
  if (ball) return distance(ball.lands, ball.stops) > 0 ? 'whoosh' : 'twang';
  if (marksOf(marks, 'glow').length > 0) return 'chime';
  if (marksOf(marks, 'burst').length > 0 || changes.some(({ type }) => type === 'breach'))
    return 'boom';
  if (marksOf(marks, 'shot').length > 0) return 'pop';
  if (changes.some(({ type }) => type === 'walk')) return 'hop';
  if (changes.some(falls)) return 'topple';
  return dice.length + cards.length > 0 ? 'rattle' : undefined;
}

/** Milliseconds for the event to happen, and then for its outcome to be taken in. */
export function timing({ dice, cards, marks, changes, text, sound }: Event, share: number) {
  const timed = (action: number, linger: number) => ({
    action: pace.of(action * share),
    linger: pace.of(linger * share),
  });
  if (sound) return timed(0, 1100);
  const balls = marksOf(marks, 'ball');
  if (balls.some(({ lands, stops }) => distance(lands, stops) > 0)) return timed(1700, 500);
  if (balls.length > 0) return timed(800, dice.length > 0 ? 1000 : 500);
  if (marksOf(marks, 'glow').length > 0) return timed(900, 1100);
  if (cards.length > 0) return timed(700, 1800);
  // Dice that are added up come with their totals, and man by man, so a miss is soon passed over.
  if (dice.some(({ per_roll }) => per_roll > 1)) {
    return timed(600, dice.some((row) => row.dice.some(({ scored }) => scored)) ? 1000 : 500);
  }
  if (dice.length > 0) return timed(700, 1300);
  if (changes.some(({ type }) => type === 'walk')) return timed(950, 200);
  if (marks.length > 0) return timed(0, 700);
  if (changes.length > 0) return timed(0, text ? 450 : 100);
  return timed(0, text ? 60 : 0);
}
