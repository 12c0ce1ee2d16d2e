import type { Length, PaletteEntry, Point, Shape } from '../../api/types';
import type { Drag, TouchHandler, Touch } from '../../gestures/touch';
import { boxAround, distance, nearest } from '../../table/geometry';
import { lay } from './changes';
import { looseEnds } from './handling';
import { simplified, untangled } from './reshaping';
import type { TableEditor } from './editor.svelte';

export type PenShape = 'outline' | 'line' | 'oblong' | 'circle';

const MOST_POINTS = 200;

/** Draws one piece: in a single drag, or a corner at each tap. */
export class Pen implements TouchHandler {
  shapeType: PenShape;
  points = $state.raw<Point[]>([]);

  constructor(
    private readonly editor: TableEditor,
    readonly entry: PaletteEntry,
    private readonly ondone: () => void,
  ) {
    const { shape } = entry.piece;
    const isOblong = shape.type === 'polygon' && shape.corners.length === 4;
    this.shapeType = $state(shape.type === 'strip' ? 'line' : isOblong ? 'oblong' : 'outline');
  }

  /** What has been drawn, once it amounts to something. */
  get shape(): Shape | null {
    const { points, shapeType } = this;
    const [first, last] = [points[0], points.at(-1)];
    if (!first || !last || points.length < 2) return null;
    if (shapeType === 'line') return { type: 'strip', line: points, width: this.entry.width };
    if (shapeType === 'outline')
      return points.length > 2 ? { type: 'polygon', corners: points } : null;
    const { least, most, span } = boxAround([first, last]);
    if (shapeType === 'circle') {
      return Math.max(...span) ? { type: 'disc', at: first, radius: distance(first, last) } : null;
    }
    const corners: Point[] = [least, [most[0], least[1]], most, [least[0], most[1]]];
    return Math.min(...span) ? { type: 'polygon', corners } : null;
  }

  /** Tapping the last corner again finishes, and so does closing an outline. */
  tap({ at, reach }: Touch) {
    const stops = [this.points.at(-1), this.shapeType === 'outline' ? this.points[0] : undefined];
    if (stops.some((stop) => stop && distance(stop, at) < reach / 2)) return this.finish();
    const earlier = this.#takesTwo ? this.points.slice(0, 1) : this.points;
    this.points = [...earlier, this.#placed(at, reach)].slice(0, MOST_POINTS);
    if (this.#takesTwo) this.finish();
  }

  grab(start: Touch): Drag {
    const before = this.points;
    const [from, path] = [this.#placed(start.at, start.reach), [] as Point[]];
    return {
      move: ({ at, reach }) => {
        const to = this.#placed(at, reach);
        const drawn = simplified([from, ...path, to], start.reach / 3);
        this.points = this.#takesTwo ? [from, to] : [...before, ...drawn].slice(0, MOST_POINTS);
        path.push(this.editor.scale.snapped(at));
      },
      drop: () => {
        if (this.shapeType === 'outline') this.points = untangled(this.points);
        this.finish();
      },
      cancel: () => (this.points = before),
    };
  }

  finish() {
    const { shape, editor, entry } = this;
    if (!shape) return;
    lay(editor, [editor.scale.entry(entry.piece.kind, shape)]);
    this.ondone();
  }

  get #takesTwo(): boolean {
    return this.shapeType === 'oblong' || this.shapeType === 'circle';
  }

  #placed(at: Point, reach: Length): Point {
    const ends = this.shapeType === 'line' ? looseEnds(this.editor) : [];
    return nearest(ends, (end) => distance(end, at), reach / 2) ?? this.editor.scale.snapped(at);
  }
}
