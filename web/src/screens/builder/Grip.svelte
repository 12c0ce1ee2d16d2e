<!-- @component A knob to drag, or to move with the arrow keys. Its parent is what it is placed in. -->
<script lang="ts">
  import type { Pixel } from '../../table/camera.svelte';
  import { distance, minus, plus, times } from '../../table/geometry';
  import Icon from '../../widgets/Icon.svelte';
  import type { Hold } from './handling';
  import { ARROWS } from './keys';

  type Props = {
    at: Pixel;
    label: string;
    /** With neither it is a small dot. */
    icon?: string;
    text?: string;
    faint?: boolean;
    /** The panel has buttons that do the same, so the keyboard passes it by. */
    pointerOnly?: boolean;
    grab: (from: Pixel) => Hold<Pixel>;
    ontap?: () => void;
    ondelete?: () => void;
  };
  let { at, label, icon, text, faint, pointerOnly, grab, ontap, ondelete }: Props = $props();

  /** Pixels that a pointer may wander and still tap. */
  const SLOP = 4;
  let drag: { id: number; start: Pixel; from: Pixel; hold?: Hold<Pixel> } | undefined;
  let wasDragged = false;

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }) {
    if (event.button !== 0 || !event.isPrimary) return;
    drag = { id: event.pointerId, start: [event.clientX, event.clientY], from: at };
    wasDragged = false;
    event.currentTarget.setPointerCapture(event.pointerId);
  }

  function onpointermove({ pointerId, clientX, clientY }: PointerEvent) {
    if (drag?.id !== pointerId) return;
    if (!drag.hold && distance(drag.start, [clientX, clientY]) < SLOP) return;
    wasDragged = true;
    drag.hold ??= grab(drag.from);
    drag.hold.move(plus(drag.from, minus([clientX, clientY], drag.start)));
  }

  /** A second finger means a pinch, which must change nothing. */
  function abandon() {
    drag?.hold?.cancel();
    drag = undefined;
  }

  function onkeydown(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    wasDragged = false;
    if (arrow) grab(at).move(plus(at, times(arrow, event.shiftKey ? 3 : 12)));
    else if (ondelete && ['Delete', 'Backspace'].includes(event.key)) ondelete();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onpointerdowncapture={abandon} />

<button
  type="button"
  class="quiet"
  aria-label={label}
  tabindex={pointerOnly ? -1 : 0}
  style:translate="calc({at[0]}px - 50%) calc({at[1]}px - 50%)"
  {onpointerdown}
  {onpointermove}
  onpointerup={() => (drag = undefined)}
  onpointercancel={abandon}
  onclick={() => wasDragged || ontap?.()}
  ondblclick={ondelete}
  {onkeydown}
>
  <span class={{ dot: !icon && !text, faint }}>
    {#if icon}<Icon path={icon} size={faint ? 14 : 20} />{/if}{text}
  </span>
</button>

<style>
  button {
    position: absolute;
    top: 0;
    left: 0;
    border-radius: 50%;
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
    user-select: none;
  }

  span {
    display: grid;
    place-items: center;
    width: 32px;
    aspect-ratio: 1;
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--brass);
    color: var(--ink);
    font-size: 0.75rem;
    box-shadow: 0 1px 4px #000a;
  }

  .dot,
  .faint {
    width: 18px;
  }

  .faint {
    border-width: 1px;
    background: var(--ivory);
  }
</style>
