// Has portraits taken a few at a time, so that the page stays quick, and keeps the latest.

import type { Look } from './art/sides';

type Sitter = { kind: string; look: Look; traits: string[] };
type Show = (photograph: HTMLCanvasElement) => void;

/** Enough for every picture in two sides' colours. */
const MOST_KEPT = 96;
/** Milliseconds of work, after which the page has a turn. */
const SPELL = 12;

const kept = new Map<string, HTMLCanvasElement>();
const waiting = new Map<Show, Sitter>();
let state: 'idle' | 'working' | 'failed' = 'idle';

const keyOf = ({ kind, look, traits }: Sitter) => [kind, look.style, look.base, traits].join('/');

/** Returns a way to cancel. Where there is no WebGL, `show` is never called. */
export function askForPortrait(sitter: Sitter, show: Show): () => void {
  const photograph = kept.get(keyOf(sitter));
  if (photograph) show(photograph);
  else waiting.set(show, sitter);
  if (waiting.size > 0 && state === 'idle') void work();
  return () => waiting.delete(show);
}

async function work() {
  state = 'working';
  try {
    const { portraitOf } = await import('./toys/portraits');
    let began = performance.now();
    for (const [show, sitter] of waiting) {
      const key = keyOf(sitter);
      const photograph = kept.get(key) ?? portraitOf(sitter.kind, sitter.look, sitter.traits);
      kept.set(key, photograph);
      for (const oldest of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(oldest);
      waiting.delete(show);
      show(photograph);
      if (performance.now() - began < SPELL) continue;
      await new Promise((resume) => setTimeout(resume));
      began = performance.now();
    }
    state = 'idle';
  } catch {
    state = 'failed';
  }
}
