// A double tap counts once. When a press has moved the page on, a second on the same spot or key
// is dropped, since it would land on whatever came next. Any other second press counts, such as
// the second of two equal dice.

/** Milliseconds after a press is let go, within which another is its double. */
const GAP = 400;
/** A run of taps is dropped for no longer than this, so that the page never seems stuck. */
const LONGEST_RUN = 1000;
/** Pixels that a finger may stray between two taps. */
const STRAY = 40;
/** The keys that can answer a question. */
const ANSWERING = /^(Enter| |\d)$/;

type Press = {
  /** A key, or a place on the screen. */
  on: string | [number, number];
  control: Element | null;
  began: number;
  ended: number;
  hasMovedOn: boolean;
};

let last: Press | null = null;
let isDropping = false;

/** Says that the latest press has answered something. A button that has gone says so by itself. */
export function movedOn() {
  if (last) last.hasMovedOn = true;
}

function isSameSpot(one: Press['on'], other: Press['on']): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return Math.hypot(one[0] - other[0], one[1] - other[1]) <= STRAY;
}

function press(event: Event, on: Press['on'], isHeld = false) {
  const { timeStamp: now, target } = event;
  isDropping =
    last !== null &&
    (last.hasMovedOn || last.control?.isConnected === false) &&
    isSameSpot(last.on, on) &&
    (isHeld || (now - last.ended < GAP && now - last.began < LONGEST_RUN));
  if (isDropping) return drop(event);
  const control = target instanceof Element ? target.closest('button, a') : null;
  last = { on, control, began: now, ended: now, hasMovedOn: false };
}

function drop(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function release({ timeStamp }: Event) {
  if (last) last.ended = timeStamp;
}

function onkeydown(event: KeyboardEvent) {
  if (ANSWERING.test(event.key)) press(event, event.key, event.repeat);
  else [last, isDropping] = [null, false];
}

/** A click that comes of no press, such as a screen reader's, is let through. */
function onclick(event: Event) {
  if (isDropping && last && event.timeStamp - last.ended < GAP) drop(event);
}

export function guardAgainstDoubleTaps() {
  addEventListener('pointerdown', (event) => press(event, [event.clientX, event.clientY]), true);
  addEventListener('keydown', onkeydown, true);
  addEventListener('pointerup', release, true);
  addEventListener('keyup', release, true);
  addEventListener('click', onclick, true);
}
