// How toys move when a child moves them: they hop, rock, topple and are lifted off.

import { bounceOut, cubicIn } from 'svelte/easing';
import type { FigureId } from '../../api/types';
import { distance } from '../geometry';
import { type Man, onTable } from '../men';

/** A man as he is drawn. `lift` is in men's heights, and `tip`, backwards, in quarter turns. */
export type AnimatedMan = { man: Man; lift: number; tip: number; size: number };

/** Milliseconds at normal speed. */
const LASTS = { hop: 237, jump: 320, drop: 420, rock: 650, kick: 380, topple: 650, leave: 1400 };

type Animation = { name: keyof typeof LASTS; began: number; lasts: number; was: Man };

/** The men who have been chosen, and those who are shooting. */
export type Highlighted = Record<'picked' | 'firing', FigureId[]>;

export class Animations {
  readonly #animations = new Map<FigureId, Animation>();
  #men: Man[] = [];
  #cues: Highlighted = { picked: [], firing: [] };

  /** `paced` gives the time to spend on so many milliseconds. With none, nothing is acted out. */
  constructor(private readonly paced: (milliseconds: number) => number) {}

  /** Starts an animation for each man to whom something has happened since the last call. */
  watch(men: Man[], cues: Highlighted, now: number) {
    for (const man of men) {
      const was = this.#men[man.id];
      const isCued = (cue: keyof Highlighted) =>
        cues[cue].includes(man.id) && !this.#cues[cue].includes(man.id);
      const name = was && anticOf(was, man, isCued);
      if (!name) continue;
      const [last, lasts] = [this.#animations.get(man.id), this.paced(LASTS[name])];
      // A walker finishes one hop before he begins the next.
      if (name === 'hop' && last?.name === 'hop' && now < last.began + last.lasts) continue;
      this.#animations.set(man.id, { name, began: now, lasts, was });
    }
    [this.#men, this.#cues] = [men, cues];
  }

  /** Everyone who is to be seen, and whether any is still moving. */
  at(now: number): { cast: AnimatedMan[]; busy: boolean } {
    for (const [id, { began, lasts }] of this.#animations) {
      if (now >= began + lasts) this.#animations.delete(id);
    }
    const cast = this.#men.flatMap((man) => {
      if (man.pose === 'boxed') return [];
      const animation = this.#animations.get(man.id);
      if (animation)
        return acted(man, animation, Math.max(now - animation.began, 0) / animation.lasts);
      return onTable(man) ? still(man) : [];
    });
    return { cast, busy: this.#animations.size > 0 };
  }
}

export const still = (man: Man): AnimatedMan => ({
  man,
  lift: 0,
  tip: man.pose === 'down' ? 1 : 0,
  size: 1,
});

function anticOf(
  was: Man,
  man: Man,
  isCued: (cue: keyof Highlighted) => boolean,
): Animation['name'] | undefined {
  if (!onTable(man)) return onTable(was) && man.pose === 'removed' ? 'leave' : undefined;
  if (!onTable(was)) return 'drop';
  if (man.pose === 'down') return was.pose === 'down' ? undefined : 'topple';
  if (distance(was.at, man.at) > 0) return 'hop';
  if (man.markers > was.markers || (man.wounds ?? 0) > (was.wounds ?? 0)) return 'rock';
  if (isCued('firing') && man.pose !== 'prone') return 'kick';
  return isCued('picked') ? 'jump' : undefined;
}

function acted(man: Man, { name, was }: Animation, share: number): AnimatedMan {
  const arc = 4 * share * (1 - share);
  const rest = still(man);
  switch (name) {
    case 'hop':
      if (man.pose === 'prone') return rest;
      return {
        ...rest,
        lift: (0.26 + 0.04 * (man.id % 3)) * arc,
        tip: 0.1 * Math.sin(share * 2 * Math.PI),
      };
    case 'jump':
      return { ...rest, lift: 0.3 * arc };
    case 'drop':
      return { ...rest, lift: 2 * (1 - bounceOut(share)) };
    case 'rock':
      return { ...rest, tip: 0.3 * (1 - share) * Math.sin(share * 5 * Math.PI) };
    case 'kick':
      return { ...rest, tip: 0.16 * Math.sin(Math.PI * Math.sqrt(share)) };
    case 'topple':
      return { ...rest, tip: bounceOut(share) };
    case 'leave': {
      const gone = cubicIn(Math.max(share - 0.7, 0) / 0.3);
      const falling = was.pose === 'down' ? 1 : bounceOut(Math.min(share / 0.45, 1));
      return { man: was, lift: 2 * gone, tip: was.pose === 'prone' ? 0 : falling, size: 1 - gone };
    }
  }
}
