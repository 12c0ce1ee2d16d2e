// Tells taps, drags, pans and pinches apart.

import type { Attachment } from 'svelte/attachments';
import type { Point } from '../api/types';
import type { Camera, Pixel } from '../table/camera.svelte';
import { between, distance, heading, minus, plus, shortestTurn, times } from '../table/geometry';
import type { Drag, TouchHandler, Touch } from './touch';

/** Pixels that a pointer may wander and still tap. */
const SLOP = 7;

type Gesture =
  | { type: 'press'; from: Pixel; touch: Touch; below: Pixel }
  /** A toy that is held by the head is carried with its feet `below` the finger. */
  | { type: 'drag'; drag: Drag; below: Pixel }
  /** The mouse's other button walks round the toys. */
  | { type: 'orbit' }
  /** Panning or pinching. It lasts until every finger is lifted, so the last one cannot tap. */
  | { type: 'look' };

export function pointers(camera: Camera, handler: () => TouchHandler): Attachment<HTMLElement> {
  return (view) => {
    const down = new Map<number, Pixel>();
    let gesture: Gesture = { type: 'look' };

    function pixelOf(event: MouseEvent): Pixel {
      const { left, top } = view.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    }

    function touchOf(event: PointerEvent, at: Point): Touch {
      const numbered = (attribute: string) => {
        const tag = event.target instanceof Element && event.target.closest(`[${attribute}]`);
        return tag ? Number(tag.getAttribute(attribute)) : undefined;
      };
      return {
        at: camera.onTable(at),
        reach: (event.pointerType === 'mouse' ? 12 : 22) / camera.lens.scaleAt(camera.onTable(at)),
        tagged: numbered('data-unit'),
        lettered: numbered('data-man'),
        knob: numbered('data-knob') !== undefined,
        shifted: event.shiftKey,
      };
    }

    function abandon() {
      if (gesture.type === 'drag') gesture.drag.cancel();
      gesture = { type: 'look' };
    }

    function press(event: PointerEvent) {
      const orbits = event.button === 2 && camera.slanted;
      if (event.button !== 0 && !orbits) return;
      const from = pixelOf(event);
      const toy = camera.toyAt(from);
      const touch = touchOf(event, toy ?? camera.toTable(from));
      const below: Pixel = toy ? minus(camera.toScreen(toy), from) : [0, 0];
      down.set(event.pointerId, from);
      if (down.size > 1) abandon();
      else gesture = orbits ? { type: 'orbit' } : { type: 'press', from, touch, below };
      camera.held = true;
      view.setPointerCapture(event.pointerId);
    }

    function move(event: PointerEvent) {
      const [was, now] = [down.get(event.pointerId), pixelOf(event)];
      if (!was) return;
      if (gesture.type === 'press') {
        if (distance(gesture.from, now) < SLOP) return;
        const drag = handler().grab(gesture.touch);
        gesture = drag ? { type: 'drag', drag, below: gesture.below } : { type: 'look' };
      }
      down.set(event.pointerId, now);
      if (gesture.type === 'drag') {
        return gesture.drag.move(touchOf(event, camera.toTable(plus(now, gesture.below))));
      }
      if (gesture.type === 'orbit') return camera.orbit(...times(minus(was, now), 0.3));

      const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
      if (!other) return camera.pan(minus(now, was), was);
      const [before, after] = [between(was, other, 0.5), between(now, other, 0.5)];
      camera.zoom(distance(now, other) / Math.max(distance(was, other), 1), before);
      camera.pan(minus(after, before), before);
      camera.orbit(shortestTurn(heading(other, was) - heading(other, now)));
    }

    function lift(event: PointerEvent) {
      if (!down.delete(event.pointerId)) return;
      camera.held = down.size > 0;
      if (event.type === 'pointercancel') abandon();
      if (gesture.type === 'press') handler().tap(gesture.touch);
      if (gesture.type === 'drag') gesture.drag.drop?.();
      gesture = { type: 'look' };
    }

    function wheel(event: WheelEvent) {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
      camera.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), pixelOf(event));
    }

    const listening = new AbortController();
    const { signal } = listening;
    view.addEventListener('pointerdown', press, { signal });
    view.addEventListener('pointermove', move, { signal });
    view.addEventListener('pointerup', lift, { signal });
    view.addEventListener('pointercancel', lift, { signal });
    view.addEventListener('wheel', wheel, { signal, passive: false });
    view.addEventListener('contextmenu', (it) => camera.slanted && it.preventDefault(), { signal });
    return () => listening.abort();
  };
}
