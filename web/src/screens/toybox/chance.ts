import type { Duel } from '../../api/types';

/** Nothing that can fail is shown as certain, and nothing that can happen as hopeless. */
export function percentOf({ chance }: Duel): string {
  if (chance === null) return 'It depends';
  const whole = Math.round(100 * chance);
  return `${chance > 0 && chance < 1 ? Math.min(Math.max(whole, 1), 99) : whole}%`;
}
