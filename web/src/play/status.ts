import type { SideId } from '../api/types';
import { listed } from '../widgets/words';
import type { Battle } from './battle.svelte';
import { taskOf } from './task';

type Status = {
  side?: SideId | null;
  text: string;
  /** It tells the player what to do. */
  isTask?: boolean;
};

/** Whose turn it is and what to do, or what is happening. */
export function statusOf(battle: Battle, brief = false): Status {
  const { playback, draft, verdict } = battle;
  const { waiting, undo_request, trouble, attendance } = battle.seat.update;
  if (battle.seats.some(({ dropped }) => dropped))
    return { text: 'Connection lost. Trying again…' };
  if (playback.event) return playback.told.findLast(({ text }) => text) ?? { text: '' };
  if (verdict) return { side: verdict.winners[0], text: verdict.text };
  if (trouble) return { text: trouble };
  if (undo_request)
    return { text: `Waiting for ${battle.namesOf(undo_request.waiting)} to allow the undo…` };
  if (!draft) {
    const names = waiting.map((side) => {
      const it = attendance.sides[side];
      return battle.nameOf(side) + (it?.place && it.devices === 0 ? ' (not connected)' : '');
    });
    return { side: waiting[0], text: `Waiting for ${listed(names)}…` };
  }

  const { side, prompt } = draft.asked;
  if (prompt.query) return { side, text: prompt.text, isTask: true };
  const task = taskOf(draft, brief);
  const text = brief && !battle.shared ? task : `${battle.nameOf(side)}: ${task}`;
  return { side, text, isTask: true };
}
