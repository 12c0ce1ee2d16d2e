// A double tap counts once. When a press has moved the page on, a second on the same spot or key
// is dropped, since it would land on whatever came next. So is a very quick second tap on a die's
// key. Any other second press counts.

/** Milliseconds after a press is let go, within which another is its double. */
const GAP = 400;
/** The same for a key, which is also tapped twice on purpose, for two equal dice. */
const KEY_GAP = 250;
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
  isKey?: boolean;
};

let last: Press | null = null;
let isDropping = false;

/** Says that the latest press has answered something. A button that has gone says so by itself. */
export function movedOn() {
  if (last) last.hasMovedOn = true;
}

/** Says that the latest press has entered one of several numbers. */
export function guardKey() {
  if (last) last.isKey = true;
}

function isSameSpot(one: Press['on'], other: Press['on']): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  return Math.hypot(one[0] - other[0], one[1] - other[1]) <= STRAY;
}

/** For how long after a press another, on this control, is its double. */
function gapAfter({ hasMovedOn, control, isKey }: Press, next: Element | null): number {
  if (hasMovedOn || control?.isConnected === false) return GAP;
  return isKey && next === control ? KEY_GAP : 0;
}

function press(event: Event, on: Press['on'], isHeld = false) {
  const { timeStamp: now, target } = event;
  const control = target instanceof Element ? target.closest('button, a') : null;
  const gap = last ? gapAfter(last, control) : 0;
  isDropping =
    last !== null &&
    gap > 0 &&
    isSameSpot(last.on, on) &&
    (isHeld || (now - last.ended < gap && now - last.began < LONGEST_RUN));
  if (isDropping) return drop(event);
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
