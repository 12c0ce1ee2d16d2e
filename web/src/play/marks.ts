// What is drawn on the table at each moment of a battle, and what the camera should show of it.

import type { Event, Mark, Offer, Point, SideId } from '../api/types';
import { boxAround, distance, nearest } from '../table/geometry';
import { ghostsOf, marksOf, pointsOf } from '../table/marks/marks';
import { type Man, onTable } from '../table/men';
import type { NamedThing } from '../table/places';
import { extremes } from '../table/shapes';
import type { Battle } from './battle.svelte';
import type { AnswerDraft } from './draft.svelte';
import { isHideout } from './secrets';

export function marksNow({ scene, playback, draft, men }: Battle): Mark[] {
  const previewed = draft?.preview?.marks ?? [];
  const rebadged = marksOf(previewed, 'badge').map(({ unit }) => unit);
  const tokens = scene.tokens
    .filter((token) => !isHideout(token) || token.mark.type !== 'label')
    .map(({ mark }) => mark)
    .filter((mark) => mark.type !== 'badge' || !rebadged.includes(mark.unit));
  const rings = menOf(draft, men).map(({ id }): Mark => ({
    type: 'ring',
    figure: id,
    tone: 'good',
  }));
  const unchosen = (draft?.offers ?? [])
    .filter((offer) => offer !== draft?.offer)
    .flatMap(areasOf)
    .map((area): Mark => ({ ...area, tone: 'faint' }));
  return [
    ...unchosen,
    ...tokens,
    ...(playback.event?.marks ?? []),
    ...(draft?.offer?.marks ?? []),
    ...rings,
    ...previewed,
  ];
}

/** A label stands well aside from its point, where it could be taken for another unit's. */
export function hideoutsOf({ scene }: Battle): NamedThing[] {
  const marks = scene.tokens.filter(isHideout).map(({ mark }) => mark);
  return marksOf(marks, 'label').map(({ text, at }) => ({ name: text, at }));
}

/** The areas that stand for an offer, and so can be tapped to choose it. */
export function areasOf({ gesture, unit, figure, marks }: Offer) {
  return gesture === 'choose' && unit === null && figure === null ? marksOf(marks, 'area') : [];
}

/** The men whom the answer is for. */
export function menOf(draft: AnswerDraft | null, men: Man[]): Man[] {
  if (!draft?.offer) return [];
  const { figure, among, unit } = draft.offer;
  const named = [draft.picks.figures, figure === null ? among : [figure]].find((it) => it.length);
  return men.filter((man) => (named?.includes(man.id) ?? man.unit === unit) && onTable(man));
}

/** Whose eye the player would most like to look from, as he would then stand, and at what. */
export function interestOf({ draft, men }: Battle): { viewer?: Man; target?: Point } {
  const chosen = menOf(draft, men);
  const viewer = chosen[Math.floor(chosen.length / 2)];
  const ghost = ghostsOf(draft?.preview?.marks ?? [], men).find(({ id }) => id === viewer?.id);
  if (ghost) return { viewer: ghost };
  const aimedAt = men[draft?.preview?.outline?.figure ?? -1]?.at;
  const pointedAt = draft?.offer?.gesture === 'point' ? draft.picks.point : null;
  return { viewer, target: aimedAt ?? pointedAt ?? undefined };
}

/** The unit or the man, and all that it can reach. */
export function reachOf(draft: AnswerDraft, men: Man[]): Point[] {
  const { offer } = draft;
  if (!offer) return [];
  return [
    ...menOf(draft, men).map(({ at }) => at),
    ...offer.marks.flatMap((mark) => pointsOf(mark, men)),
    ...offer.spots.map(({ at }) => at),
  ];
}

export function enemiesOf({ field, men }: Battle, side: SideId): Man[] {
  const teamOf = (side: SideId) => field.sides[side]?.team;
  return men.filter((man) => onTable(man) && teamOf(man.side) !== teamOf(side));
}

/** The enemy unit that has a man nearest to these men. He comes first. */
export function nearestEnemies(battle: Battle, side: SideId, own: Man[]): Man[] {
  const enemies = enemiesOf(battle, side);
  const { middle } = boxAround(own.map(({ at }) => at));
  const first = nearest(enemies, ({ at }) => distance(at, middle), Infinity);
  return first ? [first, ...enemies.filter((man) => man !== first && man.unit === first.unit)] : [];
}

export function sceneOf(event: Event, men: Man[]): Point[] {
  return [
    ...event.changes.flatMap((change) => (change.type === 'walk' ? change.path : [])),
    ...event.changes.flatMap((change) =>
      change.type === 'lay' ? extremes(change.piece.shape) : [],
    ),
    ...event.changes.flatMap((change) => {
      const man = change.type === 'pose' ? men[change.figure] : undefined;
      // One who gets away is watched as he goes, but a fallen wave is boxed with nothing said.
      const isLeaving = change.type === 'pose' && change.pose === 'boxed' && event.text !== '';
      return man && (man.pose !== 'boxed' || isLeaving) ? [man.at] : [];
    }),
    ...event.marks.flatMap((mark) => pointsOf(mark, men)),
  ];
}
