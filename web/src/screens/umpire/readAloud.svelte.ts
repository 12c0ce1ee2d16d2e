import { untrack } from 'svelte';
import type { Battle } from '../../play/battle.svelte';
import { voice } from '../../widgets/voice.svelte';

/** Reads out what has just happened, and then the question or the order. Call it from a component. */
export function readAloud(battle: Battle) {
  const asked = $derived(battle.draft?.asked);

  $effect(() => {
    const prompt = asked?.prompt;
    if (!voice.wanted) return;
    const { from, events } = untrack(() => battle.seat.update);
    // On arriving, the whole log comes at once.
    if (from > 0) for (const { text } of events) voice.say(text);
    if (prompt && !prompt.secret) voice.say(prompt.text);
    return () => voice.hush();
  });
}
