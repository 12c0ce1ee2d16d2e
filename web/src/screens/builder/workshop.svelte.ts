import { builder, myScenarios } from '../../api/builder';
import { refusalOf } from '../../api/client';
import type {
  BuilderGame,
  Inspection,
  Problem,
  ScenarioFile,
  Size,
  Terrain,
  TerrainEntry,
} from '../../api/types';
import { looksOf } from '../../table/art/sides';
import { type Blueprint, blueprintOf, Scale } from './blueprint';
import { mine } from './mine.svelte';
import { joinedTo, markers, type Pictured, pieces, type Thing, units, zones } from './things';

/** The scenario at one moment. All its versions share a `shelf`: its id among "my scenarios". */
type Work = { file: Blueprint; shelf: { id: string | null } };

const KEPT_AS = 'tinwar-builder';
const MOST_UNDOS = 200;
/** Milliseconds of rest before the server is asked to check. */
const PAUSE = 120;

export const isWithin = (key: string, owner: string) => `${key}.`.startsWith(`${owner}.`);

/** The scenario that is being built. No version of it is ever altered, so undo only keeps them. */
export class Workshop {
  #now: Work;
  #past = $state.raw<Work[]>([]);
  #future = $state.raw<Work[]>([]);
  /** Changes that share a stroke, such as those of one drag, are undone as one. */
  #stroke: unknown;
  #checked = $state.raw<Inspection & { file: Blueprint }>();
  #pictured = $state.raw<Pictured>();
  #saved = $state.raw<Blueprint>();
  /** A piece keeps its identity while its entry does, so that only a changed one is drawn again. */
  #drawn = new WeakMap<TerrainEntry, Terrain>();
  /** The key of a thing, of a unit that has no place, or of a piece in the box. */
  chosen = $state<string | null>(null);
  /** Lines that are joined end to end move as one. */
  together = $state(true);
  /** The chosen thing shows a grip at each corner. */
  reshaping = $state(false);
  /** Why a request failed. */
  trouble = $state('');

  constructor(
    readonly games: [BuilderGame, ...BuilderGame[]],
    work: Work = { file: blueprintOf(games[0].bare), shelf: { id: null } },
  ) {
    this.#now = $state.raw(work);
  }

  /** With the work that this browser last had in hand, if the server can still read it. */
  static async open(): Promise<Workshop> {
    const games = (await builder.games()) as Workshop['games'];
    try {
      const work: Work = JSON.parse(localStorage.getItem(KEPT_AS) ?? '');
      await builder.check(work.file);
      return new Workshop(games, { file: blueprintOf(work.file), shelf: { id: work.shelf.id } });
    } catch {
      return new Workshop(games);
    }
  }

  get file(): Blueprint {
    return this.#now.file;
  }

  readonly game = $derived.by(
    () => this.games.find(({ id }) => id === this.file.rulebook) ?? this.games[0],
  );
  readonly #unit = $derived(this.file.table.unit);
  readonly scale = $derived(new Scale(this.#unit));
  readonly size: Size = $derived({
    width: this.scale.length(this.file.table.width),
    depth: this.scale.length(this.file.table.depth),
  });
  readonly looks = $derived(looksOf(this.file.side));
  readonly problems = $derived<Problem[]>(this.#checked?.problems ?? []);
  readonly dropsLesson = $derived(this.#checked?.drops_lesson ?? false);
  readonly busy = $derived(this.#checked?.file !== this.file);
  readonly isSaved = $derived(this.#saved === this.file);
  readonly canUndo = $derived(this.#past.length > 0);
  readonly canRedo = $derived(this.#future.length > 0);
  readonly text = $derived(this.busy ? undefined : this.#checked?.text);

  readonly #picture: Pictured = $derived(
    this.#pictured?.file.rulebook === this.file.rulebook
      ? this.#pictured
      : { file: { ...this.file, side: [] }, card: this.game.card },
  );
  readonly card = $derived(this.#picture.card);
  readonly terrain = $derived(this.file.terrain.map((entry) => this.pieceOf(entry)));

  /** From the bottom up. */
  readonly things: Thing[] = $derived([
    ...zones(this.file, this.scale),
    ...pieces(this.terrain, this.scale),
    ...markers(this.file, this.game.kit, this.#picture, this.scale),
    ...units(this.file, this.#picture, this.scale),
  ]);
  readonly thing = $derived(this.things.find(({ key }) => key === this.chosen));
  readonly joined = $derived(this.thing ? joinedTo(this.thing, this.things) : []);
  /** What moves when the chosen thing does. */
  readonly held = $derived(this.together ? this.joined : this.joined.slice(0, 1));

  pieceOf(entry: TerrainEntry): Terrain {
    const piece = this.#drawn.get(entry) ?? this.scale.piece(entry, this.game.palette);
    this.#drawn.set(entry, piece);
    return piece;
  }

  problemsOf(owner: string): Problem[] {
    return this.problems.filter(({ key }) => isWithin(key, owner));
  }

  choose(key: string | null) {
    if (key !== this.chosen) [this.chosen, this.reshaping, this.#stroke] = [key, false, undefined];
  }

  /** `change` is given a copy to alter. */
  edit(change: (file: Blueprint) => void, stroke?: unknown) {
    const [was, file] = [this.file, structuredClone(this.file)];
    const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
    change(file);
    if (same(file, was)) return;
    if (file.table.unit === was.table.unit) {
      const kept = (entry: TerrainEntry, old = entry) => (same(entry, old) ? old : entry);
      file.terrain = file.terrain.map((entry, index) => kept(entry, was.terrain[index]));
    }
    this.#advance({ ...this.#now, file }, stroke);
  }

  /** Takes up another scenario. Undo brings this one back. */
  load(file: ScenarioFile, id: string | null = null) {
    this.choose(null);
    this.#advance({ file: blueprintOf(file), shelf: { id } });
    this.#pictured = this.#checked = undefined;
    if (id) this.#saved = this.file;
  }

  undo() {
    const work = this.#past.at(-1);
    if (!work) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.#now]];
    this.#return(work);
  }

  redo() {
    const work = this.#future.at(-1);
    if (!work) return;
    [this.#past, this.#future] = [[...this.#past, this.#now], this.#future.slice(0, -1)];
    this.#return(work);
  }

  /** Takes back a stroke that is still being made, as if it had never begun. */
  abandon(stroke: unknown) {
    if (this.#stroke !== stroke) return;
    this.undo();
    this.#future = [];
  }

  /** For an effect: has the scenario checked, and kept by the browser, whenever it comes to rest. */
  watch(): () => void {
    const work = this.#now;
    const timer = setTimeout(() => {
      void this.attempt(() => this.check());
      keep(work);
    }, PAUSE);
    return () => clearTimeout(timer);
  }

  async check(): Promise<Inspection> {
    const { file } = this;
    const inspection = await builder.check(file);
    if (file !== this.file) return inspection;
    this.#checked = { ...inspection, file };
    if (inspection.card) this.#pictured = { file, card: inspection.card };
    return inspection;
  }

  async save() {
    const { file, shelf } = this.#now;
    shelf.id = (await myScenarios.keep(shelf.id, file)).id;
    this.#saved = file;
    keep(this.#now);
    await mine.refresh();
  }

  async attempt(request: () => Promise<unknown>) {
    try {
      await request();
      this.trouble = '';
    } catch (error) {
      this.trouble = refusalOf(error).text;
    }
  }

  #advance(work: Work, stroke?: unknown) {
    if (stroke === undefined || stroke !== this.#stroke) {
      this.#past = [...this.#past.slice(-MOST_UNDOS), this.#now];
    }
    [this.#now, this.#future, this.#stroke] = [work, [], stroke];
  }

  /** A key is a place in a list, so it means nothing once the lists have changed. */
  #return(work: Work) {
    const lists = ({ terrain, box, side }: Blueprint) =>
      [terrain, box, ...side.map(({ unit }) => unit)].map(({ length }) => length).join();
    if (lists(work.file) !== lists(this.file)) this.choose(null);
    [this.#now, this.#stroke] = [work, undefined];
  }
}

function keep(work: Work) {
  try {
    localStorage.setItem(KEPT_AS, JSON.stringify(work));
  } catch {
    // The browser keeps nothing, so the work lasts as long as the page does.
  }
}

let opening: Promise<Workshop> | undefined;

/** It outlasts the screen, so that the work and its undos are still there after a battle. */
export function theWorkshop(): Promise<Workshop> {
  opening ??= Workshop.open();
  opening.catch(() => (opening = undefined));
  return opening;
}
