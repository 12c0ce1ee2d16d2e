import { storage } from '../api/storage';
import { prefersReducedMotion } from 'svelte/motion';

export const SPEEDS = [
  { id: 'normal', label: 'Normal', stretch: 1 },
  { id: 'fast', label: 'Fast', stretch: 0.35 },
  { id: 'none', label: 'No animation', stretch: 0 },
];

const KEY = 'tinwar.speed';
let chosen = $state(storage.get(KEY));

/** How quickly things are shown. The choice is remembered by the browser. */
export const pace = {
  get speed(): string {
    return chosen ?? (prefersReducedMotion.current ? 'none' : 'normal');
  },

  set speed(speed: string) {
    chosen = speed;
    storage.set(KEY, speed);
  },

  /** How long to spend on something that takes so many milliseconds at normal speed. */
  of(milliseconds: number): number {
    return milliseconds * (SPEEDS.find(({ id }) => id === this.speed)?.stretch ?? 1);
  },
};
