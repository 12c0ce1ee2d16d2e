// What is drawn on the table at each moment of a battle, and what the camera should show of it.

import type { Event, Mark, Offer, Point } from '../api/types';
import { marksOf, pointsOf } from '../table/marks/marks';
import { type Man, onTable } from '../table/men';
import type { Battle } from './battle.svelte';

export function marksNow({ scene, playback, draft, men }: Battle): Mark[] {
  const previewed = draft?.preview?.marks ?? [];
  const rebadged = marksOf(previewed, 'badge').map(({ unit }) => unit);
  const tokens = scene.tokens
    .map(({ mark }) => mark)
    .filter((mark) => mark.type !== 'badge' || !rebadged.includes(mark.unit));
  const rings = menOf(draft?.offer, men).map(({ id }): Mark => ({
    type: 'ring',
    figure: id,
    tone: 'good',
  }));
  return [
    ...tokens,
    ...(playback.event?.marks ?? []),
    ...(draft?.offer?.marks ?? []),
    ...rings,
    ...previewed,
  ];
}

export function menOf(offer: Offer | null | undefined, men: Man[]): Man[] {
  return men.filter((man) => man.unit === offer?.unit && onTable(man));
}

/** The unit, and all that it can reach. */
export function reachOf(offer: Offer, men: Man[]): Point[] {
  return [
    ...menOf(offer, men).map(({ at }) => at),
    ...offer.marks.flatMap((mark) => pointsOf(mark, men)),
    ...offer.spots.map(({ at }) => at),
  ];
}

export function sceneOf(event: Event, men: Man[]): Point[] {
  return [
    ...event.changes.flatMap((change) => (change.type === 'walk' ? change.path : [])),
    ...event.marks.flatMap((mark) => pointsOf(mark, men)),
  ];
}
