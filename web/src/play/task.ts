import type { AnswerDraft } from './draft.svelte';

/** The player's next step, which changes as the answer is put together. */
export function taskOf(draft: AnswerDraft): string {
  const { offer, picks, asked } = draft;
  if (!offer) return asked.prompt.text;

  const held = draft.handles.find(({ id }) => id === draft.held);
  if (held)
    return `Tap the table or use the arrow keys to ${held.id === draft.knob?.id ? 'turn it' : `place ${held.label}`}.`;
  if (picks.bends.length > 0 && !picks.point) return 'Tap the next spot on the way.';
  if (draft.planned) return `Press “${offer.confirm}” to confirm, or tap somewhere else.`;

  const text = offer.text || asked.prompt.text;
  if (draft.halts && picks.figures.length > 0) return `${text} Tap more men to add them.`;
  if (!draft.legal || draft.halts) return text;
  if (draft.wantsPoint) return `${text} Then press “${offer.confirm}”.`;
  return `${text} Press “${offer.confirm}” when ready.`;
}
