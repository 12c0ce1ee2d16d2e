import type { Battle } from '../../play/battle.svelte';

const MOST = 20;
let sent: { question: string; numbers: number[] }[] = [];

const questionOf = (battle: Battle) => JSON.stringify([battle.id, battle.draft?.asked.prompt]);

/** What was last entered at each question, so that after Back only the slip need be entered again. */
export const mending = {
  keep(battle: Battle, numbers: number[]) {
    if (battle.draft?.asked.prompt.secret) return;
    sent = [...sent.slice(-MOST), { question: questionOf(battle), numbers: [...numbers] }];
  },

  /** There is nothing unless the question has just come back. */
  recall(battle: Battle): number[] | undefined {
    if (!battle.seat.update.events.at(-1)?.restore) return undefined;
    return sent.findLast(({ question }) => question === questionOf(battle))?.numbers.slice();
  },
};
