import type { Point, UnitId } from '../api/types';
import type { Battle } from '../play/battle.svelte';
import type { Draft } from '../play/draft.svelte';
import { distance, minus, nearest, plus } from '../table/geometry';
import { manAt } from '../table/men';
import { contains } from '../table/shapes';
import type { Drag, Hand, Touch } from './hand';

/** The hand that gives orders. */
export class Command implements Hand {
  constructor(private readonly battle: Battle) {}

  tap(touch: Touch) {
    const { draft } = this.battle;
    this.battle.notice = null;
    if (draft?.held) {
      draft.adjust(draft.held, touch.at);
    } else if (draft?.wantsPoint) {
      // Only a friend's own base counts now, so that a spot just beside him can be chosen.
      const unit = this.unitAt({ ...touch, reach: touch.reach / 8 });
      if (unit === undefined) draft.pointAt(touch.at);
      else draft.tapUnit(unit);
    } else {
      const unit = this.unitAt(touch);
      if (unit === undefined) this.#explain(touch.at);
      else draft?.tapUnit(unit);
    }
  }

  grab(touch: Touch): Drag | null {
    const { draft } = this.battle;
    if (!draft) return null;
    const { offer, picks } = draft;
    const move = this.#handle(draft, touch) ?? this.#point(draft, touch);
    if (!move) return null;
    return {
      move: ({ at }) => move(at),
      cancel() {
        if (draft.offer !== offer) draft.choose(offer);
        draft.revise(picks);
      },
    };
  }

  /** The unit under a touch, among those that a tap would do something to. */
  unitAt({ at, reach, tagged }: Touch): UnitId | undefined {
    const units = this.battle.draft?.units ?? [];
    const men = this.battle.men.filter(({ unit }) => units.includes(unit));
    return tagged ?? manAt(men, at, reach)?.unit;
  }

  #handle(draft: Draft, { at, reach }: Touch) {
    const handle = nearest(draft.handles, (it) => distance(it.at, at) - it.radius, reach / 2);
    if (!handle) return null;
    const grip = minus(handle.at, at);
    return (to: Point) => draft.adjust(handle.id, plus(to, grip));
  }

  /** A point is dragged out from its unit, or on from where it was left. */
  #point(draft: Draft, touch: Touch) {
    const { point } = draft.picks;
    if (!point || distance(point, touch.at) > touch.reach) {
      const unit = this.unitAt(touch);
      const offer = [draft.offer, ...draft.offers].find((it) => it?.unit === unit);
      if (unit === undefined || !offer || offer.gesture === 'choose') return null;
      if (offer !== draft.offer) draft.choose(offer);
    }
    return (to: Point) => draft.pointAt(to);
  }

  #explain(at: Point) {
    const { terrain, legend } = this.battle.field;
    const piece = terrain.findLast(({ shape }) => contains(shape, at));
    const meaning = legend.find(({ kind }) => kind === piece?.kind);
    if (meaning) this.battle.notice = { ...meaning, text: `The ${meaning.kind}: ${meaning.text}` };
  }
}
