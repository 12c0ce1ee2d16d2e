import type { PaletteEntry, Point, Problem } from '../../api/types';
import { Camera } from '../../table/camera.svelte';
import { pace } from '../../table/pace.svelte';
import { SightCheck } from './sightCheck.svelte';
import { ownerOf } from './goals/names';
import { Pen } from './pen.svelte';
import { middleOf, pointsOf } from './reshaping';
import { isWithin, type TableEditor } from './editor.svelte';

export type Tab = 'terrain' | 'armies' | 'goals' | 'battle' | 'photo';

/** What the builder's screen has out: the open tab, the camera, and any tool in hand. */
export class BuilderTools {
  tab: Tab;
  /** The palette's pieces are drawn, and not dropped ready made. */
  draws = $state(false);
  pen = $state.raw<Pen | null>(null);
  eye = $state.raw<SightCheck | null>(null);
  /** The table's own element, which takes the arrow keys. */
  view: HTMLElement | undefined;
  readonly camera: Camera;

  constructor(
    readonly editor: TableEditor,
    tab: Tab,
  ) {
    this.tab = $state(tab);
    // Numbers, so that the camera is made afresh only when the table's size changes.
    const [width, depth] = $derived([editor.size.width, editor.size.depth]);
    this.camera = $derived(new Camera({ width, depth }, 'south', () => pace.of(300)));
  }

  /** The middle of what is in view. */
  get middle(): Point {
    const { camera } = this;
    const [one, other] = [camera.toTable([0, 0]), camera.toTable([camera.width, camera.height])];
    const [[west, north], [east, south]] = [camera.onTable(one), camera.onTable(other)];
    return [Math.round((west + east) / 2), Math.round((south + north) / 2)];
  }

  open(tab: Tab) {
    [this.tab, this.pen] = [tab, null];
    this.editor.choose(null);
  }

  showTabOf(key: string) {
    if (/^(area|thing|goal|event)\./.test(key)) this.tab = 'goals';
    else if (/^(terrain|box)\./.test(key)) this.tab = 'terrain';
    else this.tab = key.startsWith('side.') ? 'armies' : 'battle';
  }

  /** Shows what a problem is about. */
  point({ key }: Problem) {
    const owner = ownerOf(key);
    this.open(this.tab);
    this.showTabOf(key);
    this.pick(owner ?? this.editor.things.find((it) => isWithin(key, it.key))?.key ?? null);
    if (this.editor.thing) this.camera.show(pointsOf(this.editor.thing.shape));
  }

  /** Does something with the scenario's TOML, or else shows the first thing to be mended. */
  ifSound(deed: (text: string) => unknown): Promise<void> {
    return this.editor.attempt(async () => {
      const { problems, text } = await this.editor.check();
      if (problems[0]) this.point(problems[0]);
      else await deed(text);
    });
  }

  /** Chooses something from a list, and hands the keyboard to the table to move it. */
  pick(key: string | null = this.editor.chosen) {
    this.editor.choose(key);
    if (this.editor.thing) this.view?.focus({ preventScroll: true });
  }

  draw(entry: PaletteEntry) {
    this.pen = new Pen(this.editor, entry, () => (this.pen = null));
    this.view?.focus({ preventScroll: true });
  }

  /** The lookout starts with the chosen unit, or else the first. */
  toggleEye() {
    const { thing, things } = this.editor;
    const near = thing?.sort === 'unit' ? thing : things.find(({ sort }) => sort === 'unit');
    this.eye = this.eye
      ? null
      : new SightCheck(this.editor, near ? middleOf([near.shape]) : this.middle);
    if (this.eye) this.camera.show([this.eye.at]);
  }
}
