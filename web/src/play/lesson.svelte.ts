import type { LiveSeat } from '../api/seat.svelte';
import type { Length, Point, Tip, Verdict } from '../api/types';
import { distance } from '../table/geometry';
import { manAt, smallestBase } from '../table/men';
import { type AnswerDraft, HINT } from './draft.svelte';
import type { BattleView } from './battleView.svelte';
import type { Playback } from './playback.svelte';

/** What a lesson reads of its battle. */
type LessonBattle = BattleView &
  Readonly<{
    seat: LiveSeat;
    playback: Playback;
    draft: AnswerDraft | null;
    verdict: Verdict | null;
  }>;

/** The one thing for a learner to do next. */
export type Cue = { text: string } & (
  | { type: 'listen' | 'wait' | 'stray' | 'confirm' | 'finish' }
  | { type: 'point'; at: Point }
  | { type: 'setting'; row: number; choice: number }
);

/** How many of a man's widths from the coach's spot will do as well. */
const NEAR = 1.5;

/** Leads a learner through the server's tip for his prompt, a line and then a tap at a time. */
export class Lesson {
  /** The latest tip. It outlasts its prompt, so that it is still there while the dice roll. */
  #latest = $state.raw<Tip | null>(null);
  #heard = $state(0);
  #stars: number[] = [];
  #begun: AnswerDraft | null = null;

  constructor(
    private readonly battle: LessonBattle,
    readonly ideas: string[],
  ) {}

  get tip(): Tip | null {
    return this.battle.draft?.asked.tip ?? null;
  }

  /** A place in `ideas`, or their number once the battle is over. */
  get idea(): number {
    return this.battle.verdict ? this.ideas.length : (this.#latest?.idea ?? 0);
  }

  /** The places in `ideas` of those that he has done. A new one waits until he has seen it happen. */
  get stars(): number[] {
    if (!this.battle.playback.event) this.#stars = this.battle.seat.update.stars;
    return this.#stars;
  }

  get line(): string | undefined {
    return this.tip?.lines[this.#heard];
  }

  readonly cue = $derived.by((): Cue | null => {
    const [{ tip }, { draft }] = [this, this.battle];
    if (!tip || !draft) return null;
    const { offer, points, settings } = tip.answer;
    if (this.#heard < tip.lines.length - 1) return { type: 'listen', text: '' };
    if (offer === 'finish' && !draft.planned)
      return { type: 'finish', text: `Press “${draft.asked.prompt.finish}”.` };
    if (draft.offer?.id !== offer || draft.picks.figures.length > 0)
      return { type: 'stray', text: 'Try your own plan, or press “Show me”.' };

    const [at] = points;
    if (at && !this.#isOnTheSpot(at, draft.picks.point))
      return { type: 'point', at, text: 'Tap the gold ring.' };
    if (!draft.preview) return { type: 'wait', text: '' };
    for (const [row, { id, chosen, choices }] of draft.settings.entries()) {
      const choice = choices.findIndex((it) => it.id === settings[id] && it.id !== chosen);
      if (choice >= 0)
        return { type: 'setting', row, choice, text: `Choose “${choices[choice]?.label}”.` };
    }
    if (!draft.legal) return { type: 'stray', text: 'That will not work. Press “Show me”.' };
    return { type: 'confirm', text: `Press “${draft.offer.confirm}”.` };
  });

  /** Chooses the tip's unit for the learner, and leaves the rest to him. */
  begin(draft: AnswerDraft) {
    if (draft === this.#begun) return;
    [this.#begun, this.#heard] = [draft, 0];
    if (!draft.asked.tip) return;
    this.#latest = draft.asked.tip;
    this.#choose(draft, draft.asked.tip);
    draft.revise({ point: null });
  }

  next() {
    this.#heard++;
  }

  /** There is more to an answer than the last press. */
  get canShow(): boolean {
    const [{ draft }, step] = [this.battle, this.cue?.type];
    return !!draft && !draft.asked.prompt.query && step !== 'confirm' && step !== 'finish';
  }

  /** Fills in the whole answer, and leaves him only to confirm it. With no tip, it is the hint. */
  show() {
    const [{ tip }, { draft }] = [this, this.battle];
    if (!tip || !draft) return draft?.choose(HINT);
    this.#choose(draft, tip);
    draft.revise({ point: tip.answer.points[0] ?? null, settings: tip.answer.settings });
  }

  #choose(draft: AnswerDraft, { answer }: Tip) {
    draft.choose(draft.asked.prompt.offers.find(({ id }) => id === answer.offer) ?? null);
  }

  /** Any man of the target will do. */
  #isOnTheSpot(wanted: Point, picked: Point | null): boolean {
    if (!picked) return false;
    const target = this.tip?.target ?? null;
    if (target !== null) return manAt(this.battle.men, picked, this.base / 4)?.unit === target;
    return distance(wanted, picked) <= NEAR * this.base;
  }

  /** The width of the smallest man. */
  get base(): Length {
    return smallestBase(this.battle.field);
  }
}
