import { builder } from '../../api/builder';
import { refusalOf } from '../../api/client';
import type {
  BuilderGame,
  Inspection,
  Problem,
  Size,
  Terrain,
  TerrainEntry,
} from '../../api/types';
import type { HasContent } from '../../documents/link';
import { same } from '../../documents/same';
import type { Blueprint, Table } from '../../documents/tables';
import { looksOf } from '../../table/art/sides';
import { Scale } from './blueprint';
import { castOf, keepingNames } from './goals/names';
import { areas, prizes } from './goals/places';
import { reworded } from './goals/problems';
import {
  joinedTo,
  markers,
  onParade,
  type InspectedFile,
  pieces,
  type Thing,
  units,
  zones,
} from './things';
import { carryToys, toysFor } from './troops';

const MOST_UNDOS = 200;
/** Milliseconds of rest before the server is asked to check. */
const PAUSE = 120;

export const isWithin = (key: string, owner: string) => `${key}.`.startsWith(`${owner}.`);

/** The scenario that is being built. No version of it is ever altered, so undo only keeps them. */
export class TableEditor implements HasContent<Blueprint | undefined> {
  #now: Blueprint;
  #past = $state.raw<Blueprint[]>([]);
  #future = $state.raw<Blueprint[]>([]);
  /** Changes that share a stroke, such as those of one drag, are undone as one. */
  #stroke: unknown;
  #checked = $state.raw<Inspection & { file: Blueprint }>();
  #pictured = $state.raw<InspectedFile>();
  /** A piece keeps its identity while its entry does, so that only a changed one is drawn again. */
  #drawn = new WeakMap<TerrainEntry, Terrain>();
  /** The kinds of troop that were copied in from the toy box. */
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
  #carried = new Set<string>();
  /** The key of a thing, a goal, an event, a unit that has no place, or a piece in the box. */
  chosen = $state<string | null>(null);
  /** Lines that are joined end to end move as one. */
  together = $state(true);
  /** The chosen thing shows a grip at each corner. */
  reshaping = $state(false);
  /** Why a request failed. */
  trouble = $state('');
  /** A photo of the real table, to trace. */
  readonly photo = $state({ url: '', strength: 0.8 });

  constructor(
    readonly games: [BuilderGame, ...BuilderGame[]],
    readonly table: Table,
    file: Blueprint,
  ) {
    this.#now = $state.raw(file);
  }

  get file(): Blueprint {
    return this.#now;
  }

  get content(): Blueprint {
    return this.#now;
  }

  /** Takes up a change that was made elsewhere, which can be undone like any other. */
  set content(file: Blueprint | undefined) {
    if (!file || same(file, this.#now)) return;
    this.choose(null);
    this.#advance(file);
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
  readonly looks = $derived.by(() => looksOf(this.file.side, this.card.field.sides));
  readonly cast = $derived(castOf(this.file));
  readonly problems = $derived(
    this.#checked ? reworded(this.#checked.problems, this.#checked.file) : [],
  );
  readonly dropsLesson = $derived(this.#checked?.drops_lesson ?? false);
  readonly busy = $derived(this.#checked?.file !== this.file);
  readonly canUndo = $derived(this.#past.length > 0);
  readonly canRedo = $derived(this.#future.length > 0);
  readonly text = $derived(this.busy ? undefined : this.#checked?.text);

  readonly #picture: InspectedFile = $derived(
    this.#pictured?.file.rulebook === this.file.rulebook
      ? this.#pictured
      : { file: { ...this.file, side: [] }, card: this.game.card },
  );
  readonly card = $derived(this.#picture.card);
  readonly turnName = $derived(this.card.field.turn_name.toLowerCase());
  readonly toys = $derived(toysFor(this.game, this.file, this.card));
  readonly terrain = $derived(this.file.terrain.map((entry) => this.pieceOf(entry)));

  /** From the bottom up. */
  readonly things: Thing[] = $derived([
    ...zones(this.file, this.scale),
    ...pieces(this.terrain, this.scale),
    ...areas(this.file, this.scale),
    ...prizes(this.file, this.scale),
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
    keepingNames(file, change);
    if (same(file, was)) return;
    carryToys(file, was, this.#carried);
    if (file.table.unit === was.table.unit) {
      const kept = (entry: TerrainEntry, old = entry) => (same(entry, old) ? old : entry);
      file.terrain = file.terrain.map((entry, index) => kept(entry, was.terrain[index]));
    }
    this.#advance(file, stroke);
  }

  undo() {
    const file = this.#past.at(-1);
    if (!file) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.#now]];
    this.#return(file);
  }

  redo() {
    const file = this.#future.at(-1);
    if (!file) return;
    [this.#past, this.#future] = [[...this.#past, this.#now], this.#future.slice(0, -1)];
    this.#return(file);
  }

  /** Takes back a stroke that is still being made, as if it had never begun. */
  abandon(stroke: unknown) {
    if (this.#stroke !== stroke) return;
    this.undo();
    this.#future = [];
  }

  /** For an effect: has the scenario checked whenever it comes to rest. */
  watch(): () => void {
    void this.#now;
    const timer = setTimeout(() => void this.attempt(() => this.check()), PAUSE);
    return () => clearTimeout(timer);
  }

  async check(): Promise<Inspection> {
    const { file } = this;
    const shown = onParade(file);
    const [inspection, parade] = await Promise.all([
      builder.check(file),
      shown && builder.check(shown),
    ]);
    if (file !== this.file) return inspection;
    this.#checked = { ...inspection, file };
    if (inspection.card) this.#pictured = { file, card: inspection.card, parade: parade?.card };
    return inspection;
  }

  async attempt(request: () => Promise<unknown>) {
    try {
      await request();
      this.trouble = '';
    } catch (error) {
      this.trouble = refusalOf(error).text;
    }
  }

  #advance(file: Blueprint, stroke?: unknown) {
    if (stroke === undefined || stroke !== this.#stroke) {
      this.#past = [...this.#past.slice(-MOST_UNDOS), this.#now];
    }
    [this.#now, this.#future, this.#stroke] = [file, [], stroke];
  }

  /** A key is a place in a list, so it means nothing once the lists have changed. */
  #return(file: Blueprint) {
    const lists = ({ terrain, box, area, thing, goal, event, side }: Blueprint) =>
      [terrain, box, area, thing, goal, event, ...side.map(({ unit }) => unit)]
        .map((list) => list?.length ?? 0)
        .join();
    const chosen = this.chosen?.split('.')[0];
    // A word of a sentence may have made an area, and taking it back should not close the sentence.
    const isStill =
      (chosen === 'goal' || chosen === 'event') &&
      file[chosen]?.length === this.file[chosen]?.length;
    if (!isStill && lists(file) !== lists(this.file)) this.choose(null);
    [this.#now, this.#stroke] = [file, undefined];
  }
}
