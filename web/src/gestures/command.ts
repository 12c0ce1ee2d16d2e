import type { Offer, Point, UnitId } from '../api/types';
import type { Battle } from '../play/battle.svelte';
import type { AnswerDraft } from '../play/draft.svelte';
import { areasOf, menOf } from '../play/marks';
import { distance, heightInWords, minus, nearest, plus } from '../table/geometry';
import { manAt } from '../table/men';
import { contains } from '../table/shapes';
import type { Drag, TouchHandler, Touch } from './touch';

/** Turns touches into orders. */
export class Command implements TouchHandler {
  constructor(
    private readonly battle: Battle,
    private readonly lasso: TouchHandler,
  ) {}

  tap(touch: Touch) {
    const { draft } = this.battle;
    this.battle.notice = null;
    const offer = this.#ownOffer(touch) ?? this.#areaOffer(touch);
    const man = this.#pickable(touch);
    if (draft?.held) {
      draft.adjust(draft.held, touch.at);
    } else if (draft?.knob && touch.knob) {
      draft.held = draft.knob.id;
    } else if (man && !offer) {
      draft?.tapMan(man.id);
    } else if (offer && offer !== draft?.offer) {
      draft?.choose(offer);
    } else if (offer) {
      // He is chosen already, and a second tap must not hand the choice to his unit.
      if (draft?.offer?.gesture === 'move' && !manAt(this.battle.men, touch.at, 0))
        draft.pointAt(touch.at);
    } else if (draft?.wantsPoint) {
      // Only a friend's own base counts now, so that a spot just beside him can be chosen.
      const unit = this.unitAt({ ...touch, reach: touch.reach / 8 });
      if (unit === undefined) draft.pointAt(this.#aim(draft, touch));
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
    if (touch.shifted && draft.pickable.length > 0) return this.lasso.grab(touch);
    const { offer, picks } = draft;
    const move = this.#handle(draft, touch) ?? this.#point(draft, touch);
    if (!move) return null;
    return {
      move,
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

  /** The offer of the very man who is touched, unless the touch is on a unit's tag. */
  #ownOffer({ at, reach, tagged, lettered }: Touch): Offer | undefined {
    const { draft, men } = this.battle;
    if (!draft || tagged !== undefined) return undefined;
    const man = manAt(men, at, draft.wantsPoint ? reach / 3 : reach);
    return draft.offers.find(({ figure }) => figure === (lettered ?? man?.id));
  }

  /** Areas may overlap, so the one that is chosen already gives way to the others. */
  #areaOffer({ at }: Touch): Offer | undefined {
    const { draft } = this.battle;
    if (!draft || draft.wantsPoint) return undefined;
    const covers = (offer: Offer) => areasOf(offer).some(({ shape }) => contains(shape, at));
    return draft.offers.find((offer) => offer !== draft.offer && covers(offer));
  }

  #handle(draft: AnswerDraft, { at, reach, knob }: Touch) {
    const turning = draft.knob?.id;
    if (knob && turning) return (to: Touch) => draft.adjust(turning, to.at);
    const others = draft.handles.filter(({ id }) => id !== turning);
    const handle = nearest(others, (it) => distance(it.at, at) - it.radius, reach / 2);
    if (!handle) return null;
    const grip = minus(handle.at, at);
    return (to: Touch) => draft.adjust(handle.id, plus(to.at, grip));
  }

  /** A point is dragged out from its man or unit, or on from where it was left. */
  #point(draft: AnswerDraft, touch: Touch) {
    const { point } = draft.picks;
    if (point && draft.piece && contains(draft.piece.shape, touch.at)) {
      const grip = minus(point, touch.at);
      return (to: Touch) => draft.pointAt(plus(to.at, grip));
    }
    const move = (to: Touch) => draft.pointAt(this.#aim(draft, to));
    if (point && distance(point, touch.at) <= touch.reach) return move;
    const man = this.#pickable(touch);
    if (man && !this.#ownOffer(touch)) {
      if (!menOf(draft, this.battle.men).includes(man)) draft.pick([man.id]);
    } else {
      const unit = this.unitAt(touch);
      const offer =
        this.#ownOffer(touch) ??
        [draft.offer, ...draft.offers].find((it) => it && it.unit === unit);
      if (!offer || offer.gesture === 'choose') return null;
      if (offer !== draft.offer) draft.choose(offer);
    }
    return move;
  }

  /** The man who is touched, if he can be picked. */
  #pickable({ at, reach, tagged }: Touch) {
    const { draft, men } = this.battle;
    if (!draft || tagged !== undefined) return undefined;
    const man = manAt(men, at, draft.wantsPoint ? reach / 3 : reach);
    return man && draft.pickable.includes(man.id) ? man : undefined;
  }

  /** Where men are picked they are also aimed at singly, so a touch beside an enemy means him. */
  #aim(draft: AnswerDraft, { at, reach }: Touch): Point {
    const man = draft.offer?.among.length ? manAt(this.battle.men, at, reach / 3) : undefined;
    return man && man.side !== draft.asked.side ? man.at : at;
  }

  #explain(at: Point) {
    const { terrain, field } = this.battle;
    const piece = terrain.findLast(({ shape }) => contains(shape, at));
    const meaning = field.legend.find(({ kind }) => kind === piece?.kind);
    if (!piece || !meaning) return;
    const told = heightInWords(piece.height, field.measure);
    const height =
      field.has_heights && piece.height > 0 && !meaning.text.includes(`is ${told}`)
        ? `, ${told} high`
        : '';
    this.battle.notice = {
      ...meaning,
      text: `The ${meaning.kind.replace('-', ' ')}${height}: ${meaning.text}`,
    };
  }
}
