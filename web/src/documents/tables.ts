// A table has one id for life: it is in its address, and names both its draft and its saved copy.

import { myScenarios } from '../api/builder';
import { freshId } from '../api/client';
import { storage } from '../api/storage';
import type { MyScenario, ScenarioFile } from '../api/types';
import { Drafts } from './drafts.svelte';
import type { HasContent } from './link';
import { nameWith, unusedName } from './names';
import { same } from './same';
import { SavedList } from './saved.svelte';
import { setups } from './setups';

/** A scenario's file, in which what every table has is never left out for being empty or usual. */
export type Blueprint = ScenarioFile &
  Required<Pick<ScenarioFile, 'play' | 'rules' | 'terrain' | 'box'>>;

export const blueprintOf = (file: ScenarioFile): Blueprint => ({
  play: 'screen',
  rules: {},
  terrain: [],
  box: [],
  ...file,
});

type TableDraft = {
  file: Blueprint;
  /** The saved text that it was begun from, which shows whether another has been saved since. */
  basis: string | null;
  /** It holds no work: it is a copy that nobody has changed yet, or its work has been saved. */
  isSpare: boolean;
};

const isFile = (file?: Partial<ScenarioFile>) =>
  typeof file?.name === 'string' && !!file.table && !!file.objective && Array.isArray(file.side);

const drafts = new Drafts<TableDraft>({
  name: 'table',
  isSound: ({ file }) => isFile(file),
  spares: { are: ({ isSpare }) => isSpare, most: 20 },
});

/** "My scenarios". */
export const savedTables = new SavedList(myScenarios.list);

/** The server keeps a table under a UUID. */
const freshUuid = () => freshId().replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');

export class Table implements HasContent<Blueprint | undefined> {
  constructor(readonly id: string) {}

  /** A new table. A spare one is in no list until it is changed. */
  static begin(file: ScenarioFile, { isSpare = false } = {}): Table {
    const table = new Table(freshUuid());
    drafts.set(table.id, { file: blueprintOf(file), basis: null, isSpare });
    return table;
  }

  /** A new table, unless an unsaved one is just like it. */
  static of(file: ScenarioFile): Table {
    const twin = Table.unsaved.find((it) => same(it.file, blueprintOf(file)) && !it.table.saved);
    return twin?.table ?? Table.begin(file);
  }

  /** Those with work that has not been saved, latest first. */
  static get unsaved(): { table: Table; file: Blueprint; changed: number }[] {
    return drafts.all
      .map(({ id, content, changed }) => ({ table: new Table(id), file: content.file, changed }))
      .filter(({ table }) => table.hasUnsavedWork);
  }

  get saved(): MyScenario | undefined {
    return savedTables.all.find(({ id }) => id === this.id);
  }

  /** As it was last changed, saved or not. There is none if there is no such table. */
  get content(): Blueprint | undefined {
    const file = this.saved?.file;
    return this.#draft?.file ?? (file ? blueprintOf(file) : undefined);
  }

  set content(file: Blueprint | undefined) {
    const basis = this.#draft ? this.#draft.basis : (this.saved?.text ?? null);
    drafts.set(this.id, file && { file, basis, isSpare: this.#isAsSaved(file) });
  }

  get isSaved(): boolean {
    return !!this.saved && !this.#draft;
  }

  get hasUnsavedWork(): boolean {
    return this.#draft?.isSpare === false;
  }

  /** It has work that the browser will not keep. */
  get isAtRisk(): boolean {
    return this.hasUnsavedWork && drafts.isFleeting(this.id);
  }

  /** Keeps the address working for a while, without counting the file as work. */
  keepSpare(file: Blueprint) {
    drafts.set(this.id, { file, basis: null, isSpare: true });
  }

  /** Says whether it saved. Unless told to replace it, it leaves alone what was saved elsewhere. */
  async save({ replace = false } = {}): Promise<boolean> {
    await savedTables.refresh();
    const [saved, draft] = [this.saved, this.#draft];
    if (!draft) return true;
    if (saved && saved.text !== draft.basis && !replace) return false;
    const others = savedTables.all.filter((other) => other !== saved);
    const { file } = draft;
    const name = file.name === saved?.name ? file.name : unusedName(file.name, others);
    const kept = await savedTables.change(myScenarios.keep(this.id, { ...file, name }));
    const now = drafts.get(this.id);
    if (now && !same(now.file, file)) drafts.set(this.id, { ...now, basis: kept.text });
    else this.keepSpare(blueprintOf(kept.file ?? file));
    return true;
  }

  /** The unsaved work goes to a new table, and this one stays as it was saved. */
  async saveAsCopy(file: Blueprint): Promise<Table> {
    const name = file.name === this.saved?.name ? nameWith(file.name, ' (copy)') : file.name;
    const copy = Table.begin({ ...file, name }, { isSpare: true });
    await copy.save();
    setups.set(copy.id, setups.get(this.id));
    if (same(this.content, file)) this.keepSpare(file);
    return copy;
  }

  /** Throws the unsaved work away. */
  discard() {
    drafts.set(this.id, undefined);
    if (!this.saved) setups.set(this.id, undefined);
  }

  /** Deletes the saved copy. Any unsaved work stays. */
  async delete() {
    const hasWork = this.hasUnsavedWork;
    await savedTables.change(myScenarios.delete(this.id));
    if (!hasWork) this.discard();
  }

  /** Once there is a saved copy, only a draft with work of its own counts. */
  get #draft(): TableDraft | undefined {
    const draft = drafts.get(this.id);
    const isIdle = draft && this.saved?.file && (draft.isSpare || this.#isAsSaved(draft.file));
    return isIdle ? undefined : draft;
  }

  #isAsSaved(file: Blueprint): boolean {
    const saved = this.saved?.file;
    return !!saved && same(file, blueprintOf(saved));
  }
}

/** Where the page kept its one table in hand, before each table had a draft. */
const OLD_KEY = 'tinwar-builder';

/** What the old draft was begun from is not known, so saving it over a table will ask first. */
export function adoptOldDraft() {
  try {
    const { file, shelf } = JSON.parse(storage.get(OLD_KEY) ?? '');
    if (!isFile(file)) return;
    const id = typeof shelf?.id === 'string' && !drafts.get(shelf.id) ? shelf.id : freshUuid();
    drafts.set(id, { file: blueprintOf(file), basis: null, isSpare: false });
    if (!drafts.isFleeting(id)) storage.remove(OLD_KEY);
  } catch {
    // There is none, or none that can be read.
  }
}
