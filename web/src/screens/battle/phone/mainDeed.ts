import type { Battle } from '../../../play/battle.svelte';
import type { AnswerDraft } from '../../../play/draft.svelte';

export type Deed = 'confirm' | 'finish';

/** What the one main button does: it confirms whatever has been picked, and until then it finishes. */
export function mainDeedOf({ lesson }: Battle, draft: AnswerDraft): Deed {
  const { offer, picks } = draft;
  if (!draft.asked.prompt.finish) return 'confirm';
  if (!offer || lesson?.cue?.type === 'finish') return 'finish';
  const isBegun = picks.point !== null || picks.bends.length + picks.figures.length > 0;
  return isBegun || !draft.wantsPoint || lesson?.cue ? 'confirm' : 'finish';
}

/** The other one, if it is as likely to be wanted. It goes in the row of choices. */
export function spareDeedOf(battle: Battle, draft: AnswerDraft): Deed | undefined {
  if (mainDeedOf(battle, draft) === 'finish') return draft.halts ? 'confirm' : undefined;
  if (draft.isRevealing) return undefined;
  const isTempting = draft.offer?.gesture !== 'move' && !draft.planned && !battle.lesson?.cue;
  return draft.asked.prompt.finish && isTempting ? 'finish' : undefined;
}
