import { sineInOut } from 'svelte/easing';
import type { Battlefield, Chapter, Event, Mark, Replay, Scene } from '../../api/types';
import { BattleView } from '../../play/battleView.svelte';
import { timing } from '../../play/playback.svelte';
import { after, during, emptyScene } from '../../table/scene';

export const RATES = [1, 2, 4];
/** Milliseconds that a line stays at the least, so that it can be read. */
const READING = 900;

/** One line of the story or change of the table, and the scenes before and after it. */
export type Moment = {
  event: Event;
  /** Its event's place in the whole log. */
  place: number;
  before: Scene;
  after: Scene;
};

/** A replay as a row of moments, with one of them on show. */
export class ReplayPlayer extends BattleView {
  readonly field: Battlefield;
  readonly moments: Moment[];
  /** Each chapter, with its first moment. */
  readonly chapters: (Chapter & { start: number })[];
  at = $state(0);
  playing = $state(false);
  rate = $state(1);
  /** How far the moment's event has got, from 0 to 1. */
  progress = $state(1);
  /** A better move, which is drawn for as long as its moment is on show. */
  #advice = $state.raw<{ at: number; marks: Mark[] }>();
  #frame = 0;

  constructor(readonly replay: Replay) {
    super(replay.field);
    this.field = replay.field;
    const moments = momentsOf(replay);
    this.moments = moments;
    this.chapters = replay.chapters.map((chapter) => {
      const start = moments.findIndex(({ place }) => place >= chapter.from);
      return { ...chapter, start: start < 0 ? moments.length - 1 : start };
    });
    // It opens on the armies drawn up, and not on an empty table.
    this.at = this.chapters[1]?.start ?? this.last;
  }

  get last(): number {
    return this.moments.length - 1;
  }

  readonly moment = $derived.by(() => {
    const moment = this.moments[this.at];
    if (!moment) throw new Error('A replay always has its opening.');
    return moment;
  });

  readonly scene = $derived.by(() => {
    const { event, before, after } = this.moment;
    return this.progress < 1 ? during(before, event, sineInOut(this.progress)) : after;
  });

  /** The events up to now. */
  readonly told = $derived.by(() =>
    this.replay.events.slice(0, this.moments[this.at + 1]?.place ?? Infinity),
  );

  readonly chapter = $derived.by(() => this.chapters.findLast(({ start }) => start <= this.at));

  /** A still moment also shows the ways that were walked in it. */
  readonly marks = $derived.by((): Mark[] => {
    const { marks, changes } = this.moment.event;
    const walks = changes.flatMap((it) => (it.type === 'walk' && !this.playing ? [it.path] : []));
    return [
      ...this.scene.tokens.map(({ mark }) => mark),
      ...walks.map((points): Mark => ({ type: 'path', points, tone: 'faint' })),
      ...marks,
      ...this.advice,
    ];
  });

  get advice(): Mark[] {
    return this.#advice?.at === this.at && !this.playing ? this.#advice.marks : [];
  }

  /** Goes to the table as it stood after so many events, and draws a better move on it. */
  advise(events: number, marks: Mark[]) {
    this.seek(this.moments.findLastIndex(({ place }) => place < events));
    this.#advice = { at: this.at, marks };
  }

  titleOf(turn: number): string {
    return turn === 0 ? 'Set-up' : `${this.field.turn_name} ${turn}`;
  }

  /** Goes straight to a moment, and stays there. */
  seek(moment: number) {
    this.pause();
    this.at = Math.min(Math.max(moment, 0), this.last);
  }

  forward() {
    this.pause();
    this.#advance();
  }

  nextTurn() {
    this.seek(this.chapters.find(({ start }) => start > this.at)?.start ?? this.last);
  }

  /** To the start of this turn or, from there, of the one before. */
  lastTurn() {
    this.seek(this.chapters.findLast(({ start }) => start < this.at)?.start ?? 0);
  }

  toggle() {
    if (this.playing) return this.pause();
    this.seek(this.at < this.last ? this.at : 0);
    this.playing = true;
    this.#advance();
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    [this.playing, this.progress] = [false, 1];
  }

  #advance() {
    if (this.at === this.last) return this.pause();
    this.at++;
    const { event } = this.moment;
    const { action, linger } = timing(event, 1);
    const length = Math.max(action + linger, event.text ? READING : 0);
    const began = performance.now();
    const draw = () => {
      const spent = (performance.now() - began) * this.rate;
      this.progress = spent < action ? spent / action : 1;
      if (spent < length) this.#frame = requestAnimationFrame(draw);
      else if (this.playing) this.#frame = requestAnimationFrame(() => this.#advance());
    };
    draw();
  }
}

/** An event with nothing to say or to show is folded into the moment before it. */
function momentsOf({ field, events }: Replay): Moment[] {
  const moments: Moment[] = [];
  let scene = emptyScene(field.figures.length);
  for (const [place, event] of events.entries()) {
    const [before, latest] = [scene, moments.at(-1)];
    scene = after(before, event);
    const isSeen = event.text || event.marks.length > 0 || event.changes.length > 0;
    if (latest && !isSeen) latest.after = scene;
    else moments.push({ event, place, before, after: scene });
  }
  return moments;
}
