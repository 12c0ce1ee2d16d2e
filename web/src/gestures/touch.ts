import type { FigureId, Length, Point, UnitId } from '../api/types';

/** A touch of the table, by finger, mouse or keyboard cursor. */
export type Touch = {
  at: Point;
  /** How far from something the touch may be, and still be meant for it. */
  reach: Length;
  /** The unit whose tag was touched. */
  tagged?: UnitId;
  /** The man whose letter was touched. */
  lettered?: FigureId;
  /** The knob was touched. */
  knob?: boolean;
  /** Shift was held. */
  shifted?: boolean;
};

export type Drag = {
  move(touch: Touch): void;
  /** The finger has been lifted. */
  drop?(): void;
  /** Puts back whatever was moved: the drag turned out to be the start of a pinch. */
  cancel(): void;
};

/** What touching the table does. */
export type TouchHandler = {
  tap(touch: Touch): void;
  /** Takes hold of what is there. If nothing is, the drag pans the table. */
  grab(touch: Touch): Drag | null;
};
