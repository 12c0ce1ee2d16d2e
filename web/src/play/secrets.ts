// Telling secrets from what everyone at a shared screen may see.

import type { Battlefield, Offer, Scoreboard, Token } from '../api/types';
import { isUnknown } from '../table/men';

/** It brings a unit out of hiding. */
export const isReveal = ({ id }: Offer) => id.startsWith('spring-');

/** It shows where a unit is hiding. */
export const isHideout = ({ id }: Token) => id.startsWith('hideout-');

/** The field with nothing in it that any of the others lacks. */
export function commonField(field: Battlefield, others: Battlefield[]): Battlefield {
  if (field.hidden.length === 0) return field;
  const blankest = <T>(partOf: (it: Battlefield) => T[], isBlank: (part: T) => boolean) =>
    partOf(field).map(
      (own, id) => others.flatMap((it) => partOf(it)[id] ?? []).find(isBlank) ?? own,
    );
  return {
    ...field,
    units: blankest(
      (it) => it.units,
      ({ name }) => name === '',
    ),
    figures: blankest((it) => it.figures, isUnknown),
    sides: blankest(
      (it) => it.sides,
      ({ points, beaten_at }) => points === null && beaten_at === null,
    ),
    toys: field.toys.filter(({ label }) =>
      others.every(({ toys }) => toys.some((toy) => toy.label === label)),
    ),
  };
}

/** The goals that all of them know. A secret can only add points, so the lowest count is the open one. */
export function commonScoreboard(board: Scoreboard, others: Scoreboard[]): Scoreboard {
  const goals = board.goals.filter(({ side, text }) =>
    others.every(({ goals }) => goals.some((it) => it.side === side && it.text === text)),
  );
  const isScored = others.every(({ points }) => points.length > 0);
  const least = (own: number, side: number) =>
    Math.min(own, ...others.map(({ points }) => points[side] ?? 0));
  return { goals, points: isScored ? board.points.map(least) : [] };
}
