<!-- @component The one line that always says whose turn it is and what to do. -->
<script lang="ts">
  import type { SideId } from '../../api/types';
  import type { Battle } from '../../play/battle.svelte';
  import { taskOf } from '../../play/task';
  import Emblem from '../../widgets/Emblem.svelte';

  let { battle }: { battle: Battle } = $props();

  const { side, text } = $derived.by((): { side?: SideId | null; text: string } => {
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
      return { side: waiting[0], text: `Waiting for ${new Intl.ListFormat('en').format(names)}…` };
    }

    const { side, prompt } = draft.asked;
    if (prompt.query) return { side, text: prompt.text };
    return { side, text: `${battle.nameOf(side)}: ${taskOf(draft)}` };
  });
</script>

<p role="status" class={{ asking: battle.draft }}>
  {#if typeof side === 'number'}<Emblem look={battle.looks(side)} size={30} />{/if}
  <span class={{ long: text.length > 76 }}>{text}</span>
</p>

<style>
  p {
    z-index: 1;
    display: flex;
    grid-area: status;
    gap: 10px;
    align-items: center;
    align-self: start;
    min-height: 46px;
    margin: 6px 6px 0;
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--walnut-light);
    font-size: clamp(0.9rem, 1.4vw, 1.15rem);
    font-weight: 600;
    line-height: 1.15;
  }

  .asking {
    background: var(--paper);
    color: var(--ink);
  }

  /* A platoon's moves make a long line, which is all in the log. */
  .long {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.88em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  @media (orientation: landscape) {
    p {
      min-height: 42px;
      margin: 10px 12px 0;
    }
  }
</style>
