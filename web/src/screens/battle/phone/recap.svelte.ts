import { on } from 'svelte/events';
import type { Event } from '../../../api/types';
import type { Playback } from '../../../play/playback.svelte';
import { marksOf } from '../../../table/marks/marks';
import { pace } from '../../../table/pace.svelte';

/** With no animation, the shots and fights since the player last touched anything wait to be read. */
export class Recap {
  /** How long the log was then. */
  #seen: number;
  /** The place in `results` of the one that is shown. */
  place = $state(0);

  /** Make it in a component. */
  constructor(private readonly playback: Playback) {
    this.#seen = $state(playback.log.length);
    // A dialog hides the recap, so whoever answers one has yet to read it.
    const moveOn = ({ target }: UIEvent) =>
      (target instanceof Element && target.closest('dialog, [data-recap]')) || this.close();
    for (const type of ['pointerup', 'click'] as const)
      $effect(() => on(window, type, moveOn, { capture: true }));
  }

  readonly results = $derived.by(() =>
    pace.speed === 'none' ? resultsOf(this.playback.log.slice(this.#seen)) : [],
  );

  get shown(): Event | undefined {
    return this.results[this.place];
  }

  next() {
    if (++this.place >= this.results.length) this.close();
  }

  close() {
    [this.#seen, this.place] = [this.playback.log.length, 0];
  }
}

function resultsOf(events: Event[]): Event[] {
  // What a stone hits is told in the line after its flight, so the two are joined.
  const isFlight = (event?: Event) =>
    !!event?.marks.length && marksOf(event.marks, 'ball').length === event.marks.length;
  const isLanding = (index: number) => {
    const event = events[index];
    return isFlight(events[index - 1]) && event?.dice.length === 0 && !event.clock;
  };
  return events.flatMap((event, index) => {
    if (!isResult(event) || isLanding(index)) return [];
    return isLanding(index + 1)
      ? { ...event, text: `${event.text} ${events[index + 1]?.text}` }
      : event;
  });
}

/** A shot, a fight, a roll or a loss, but not the sides' roll for who goes first. */
function isResult({ text, side, dice, cards, luck, marks, changes }: Event): boolean {
  if (!text) return false;
  if (luck || marks.length + cards.length > 0) return true;
  if (changes.some((it) => it.type === 'pose' && it.pose === 'removed')) return true;
  const isRollOff = side !== null && changes.length === 0 && dice.some((it) => it.side !== side);
  return dice.length > 0 && !isRollOff;
}
