// The prompt in fewer and fewer words, so that a phone can take the first wording that fits on a line.

import type { Battle } from '../../../play/battle.svelte';
import type { AnswerDraft } from '../../../play/draft.svelte';
import { taskOf } from '../../../play/task';

/** Longest first. Where people share the screen, each is tried with the side's name and then without. */
export function wordingsOf(battle: Battle, draft: AnswerDraft): string[] {
  const { side, prompt } = draft.asked;
  const task = prompt.query ? prompt.text : taskOf(draft, true);
  const names = [...battle.field.units, ...battle.field.sides].map(({ name }) => name);
  const wordings = [task, firstClause(task, names), gistOf(draft, battle.scene.clock.turn === 0)];
  if (!battle.shared || prompt.query) return wordings;
  return wordings.flatMap((text, nth) => [
    `${battle.nameOf(side)}: ${text}`,
    ...(nth > 0 ? [text] : []),
  ]);
}

/** A stop or a comma in one of the `names` ends nothing. */
export function firstClause(text: string, names: string[]): string {
  const masked = names.reduce((it, name) => it.replaceAll(name, '_'.repeat(name.length)), text);
  const end = masked.search(/[.:] |, (or|then|and) /);
  return end < 0 ? text : `${text.slice(0, end)}.`;
}

function gistOf(draft: AnswerDraft, isSettingUp: boolean): string {
  const { offer, offers, asked } = draft;
  const wanted = asked.prompt.query?.throw;
  if (wanted) return wanted.is_cards ? 'Tap each card.' : 'Tap each die.';
  if (!offer && offers.length === 0 && draft.reveals.length > 0) return 'Reveal, or finish.';
  if (!offer && (asked.prompt.ready || offers.length === 0))
    return `Press “${asked.prompt.finish}”.`;
  if (!offer) return offers[0]?.unit === null ? 'Choose one.' : 'Choose a unit.';
  if (draft.held) return 'Tap the table.';
  if (!draft.wantsPoint && draft.settings.length > 0) return 'Choose for each.';
  if (draft.legal && !draft.halts) return `Press “${offer.confirm}”.`;
  if (offer.gesture === 'move') return 'Tap where to go.';
  return isSettingUp ? 'Tap a spot.' : 'Tap a target.';
}
