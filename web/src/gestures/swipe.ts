import type { Attachment } from 'svelte/attachments';

/** Pixels that a finger must travel. */
const FAR = 24;

/** Tells of a finger that is drawn up or down from an element. */
export function swipes(onswipe: (way: 'up' | 'down') => void): Attachment<HTMLElement> {
  return (element) => {
    let from: PointerEvent | null = null;

    function move({ clientX, clientY }: PointerEvent) {
      if (!from) return;
      const [across, down] = [clientX - from.clientX, clientY - from.clientY];
      if (Math.abs(down) < Math.max(FAR, Math.abs(across))) return;
      from = null;
      onswipe(down > 0 ? 'down' : 'up');
    }

    const listening = new AbortController();
    const { signal } = listening;
    element.addEventListener('pointerdown', (event) => (from = event), { signal });
    addEventListener('pointermove', move, { signal });
    for (const end of ['pointerup', 'pointercancel'])
      addEventListener(end, () => (from = null), { signal });
    return () => listening.abort();
  };
}
