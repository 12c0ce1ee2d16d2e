import type { Point } from '../api/types';
import type { Battle } from '../play/battle.svelte';
import { menOf } from '../play/marks';
import type { Camera, Pixel } from '../table/camera.svelte';
import { boxAround, plus, times } from '../table/geometry';
import type { TouchHandler } from './touch';

export const ARROWS: Record<string, Pixel> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The keyboard's finger: arrows move it, and Enter taps with it. */
export class Cursor {
  at = $state.raw<Point | null>(null);
  /** It has been moved since it last tapped, so Enter taps rather than confirms. */
  #moved = false;

  constructor(
    private readonly battle: Battle,
    private readonly camera: Camera,
  ) {}

  /** Says whether the key was an arrow. */
  steer({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key];
    if (!arrow) return false;
    const { draft } = this.battle;
    const held = draft?.handles.find(({ id }) => id === draft.held);
    const step = this.camera.stride(times(arrow, shiftKey ? 1 : held ? 4 : 14));
    const to = this.camera.onTable(plus(held?.at ?? this.at ?? this.#start(), step));
    if (held) draft?.adjust(held.id, to);
    else [this.at, this.#moved] = [to, true];
    this.camera.show([to]);
    return true;
  }

  enter(handler: TouchHandler) {
    if (this.at && this.#moved) handler.tap({ at: this.at, reach: 14 / this.camera.scale });
    else this.battle.confirm();
    this.#moved = false;
  }

  hide() {
    [this.at, this.#moved] = [null, false];
  }

  #start(): Point {
    const { draft, men } = this.battle;
    const unit = menOf(draft, men).map(({ at }) => at);
    if (draft?.picks.point) return draft.picks.point;
    if (unit.length > 0) return boxAround(unit).middle;
    return this.camera.toTable([this.camera.width / 2, this.camera.height / 2]);
  }
}
