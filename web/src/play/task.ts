import type { AnswerDraft } from './draft.svelte';

/** The player's next step, which changes as the answer is put together. A `brief` one is a phone's. */
export function taskOf(draft: AnswerDraft, brief = false): string {
  const { offer, picks, asked } = draft;
  if (!offer) return asked.prompt.text;

  const held = draft.handles.find(({ id }) => id === draft.held);
  const way = brief ? 'Tap the table' : 'Tap the table or use the arrow keys';
  if (held) return `${way} to ${held.id === draft.knob?.id ? 'turn it' : `place ${held.label}`}.`;
  if (picks.bends.length > 0 && !picks.point) return 'Tap the next spot on the way.';
  const isAimed = offer.gesture === 'point' && draft.legal && !!draft.preview?.sums.length;
  if (isAimed && brief) return `Press “${offer.confirm}”, or tap another target.`;
  if (draft.planned && brief) return `Press “${offer.confirm}”, or tap again.`;
  if (draft.planned) return `Press “${offer.confirm}” to confirm, or tap somewhere else.`;

  const text = offer.text || asked.prompt.text;
  if (brief) return text;
  if (draft.halts && picks.figures.length > 0) return `${text} Tap more men to add them.`;
  if (!draft.legal || draft.halts) return text;
  if (draft.wantsPoint) return `${text} Then press “${offer.confirm}”.`;
  return `${text} Press “${offer.confirm}” when ready.`;
}
