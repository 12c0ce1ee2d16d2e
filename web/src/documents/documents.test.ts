import { beforeEach, expect, test, vi } from 'vitest';
import { storage } from '../api/storage';
import type { MyScenario, Rule, RuleSet, ScenarioFile } from '../api/types';
import { link } from './link';
import { namesakeOf, unusedName } from './names';
import { isInUse, rulesToSave, toggleSet } from './rule-sets';
import { adoptOldDraft, blueprintOf, savedTables, Table } from './tables';

const server = vi.hoisted(() => new Map<string, MyScenario>());
const mine = (id: string, file: ScenarioFile) =>
  ({ id, name: file.name, text: JSON.stringify(file), file }) as MyScenario;

vi.mock('../api/builder', () => ({
  myScenarios: {
    list: async () => [...server.values()],
    keep: async (id: string, file: ScenarioFile) => server.set(id, mine(id, file)).get(id),
    delete: async (id: string) => server.delete(id),
  },
}));

const browser = new Map<string, string>();
const localStorage = {
  get length() {
    return browser.size;
  },
  key: (at: number) => [...browser.keys()][at],
  getItem: (key: string) => browser.get(key) ?? null,
  setItem: (key: string, value: string) => browser.set(key, value),
  removeItem: (key: string) => browser.delete(key),
};
const refuse = () => {
  throw new Error('Refused');
};

const file = (name: string, width = 100) =>
  blueprintOf({ name, table: { width }, objective: {}, side: [] } as unknown as ScenarioFile);
const savedNames = () => [...server.values()].map(({ name }) => name);
const unsavedNames = () => Table.unsaved.map(({ file }) => file.name).sort();

async function saved(name: string) {
  const table = Table.begin(file(name));
  await table.save();
  return table;
}

beforeEach(async () => {
  vi.stubGlobal('localStorage', localStorage);
  storage.keys().forEach(storage.remove);
  server.clear();
  await savedTables.refresh();
});

test('a new table replaces no other, saved or not, even under the same name', async () => {
  await saved('A');
  Table.begin(file('Unfinished'));
  const second = await saved('A');
  expect(savedNames()).toEqual(['A', 'A 2']);
  expect([second.isSaved, second.content?.name]).toEqual([true, 'A 2']);
  expect(unsavedNames()).toEqual(['Unfinished']);
});

test('a change is a draft until it is saved or taken back', async () => {
  const table = await saved('A');
  table.content = file('A', 150);
  expect([table.isSaved, new Table(table.id).content]).toEqual([false, file('A', 150)]);
  expect(table.saved?.file).toEqual(file('A'));
  table.content = file('A');
  expect([table.isSaved, unsavedNames()]).toEqual([true, []]);
});

test('what another device has saved is followed, and is replaced only on request', async () => {
  const table = await saved('A');
  server.set(table.id, mine(table.id, file('A', 120)));
  await savedTables.refresh();
  expect(table.content).toEqual(file('A', 120));

  table.content = file('A', 130);
  server.set(table.id, mine(table.id, file('A', 140)));
  expect([await table.save(), table.saved?.file]).toEqual([false, file('A', 140)]);
  expect([await table.save({ replace: true }), table.saved?.file]).toEqual([true, file('A', 130)]);
});

test('a copy takes the changes, and leaves the original as it was saved', async () => {
  const table = await saved('A');
  table.content = file('A', 150);
  const copy = await table.saveAsCopy(file('A', 150));
  expect([table.content, copy.saved?.file]).toEqual([file('A'), file('A (copy)', 150)]);
  expect(unsavedNames()).toEqual([]);
});

test('a change made while a save is on its way is kept', async () => {
  const table = Table.begin(file('A'));
  const change = savedTables.change.bind(savedTables);
  vi.spyOn(savedTables, 'change').mockImplementationOnce((request) => {
    table.content = file('A', 150);
    return change(request);
  });
  await table.save();
  expect([table.saved?.file, table.content]).toEqual([file('A'), file('A', 150)]);
  expect(await table.save()).toBe(true);
});

test('a deleted table is gone, but unsaved work on it is not', async () => {
  const [plain, changed] = [await saved('A'), await saved('B')];
  changed.content = file('B', 150);
  for (const table of [plain, changed]) await table.delete();
  expect([plain.isSaved, plain.content]).toEqual([false, undefined]);
  expect([changed.isSaved, changed.content]).toEqual([false, file('B', 150)]);
});

test('copies that nobody changed make room, and work never does', () => {
  const work = Table.begin(file('Work'));
  for (let count = 0; count < 50; count++) Table.begin(file('Copy'), { isSpare: true });
  expect([browser.size, work.content, unsavedNames()]).toEqual([21, file('Work'), ['Work']]);
});

test('the one draft of an earlier page still opens, and replaces nothing unasked', async () => {
  const table = await saved('A');
  browser.clear();
  browser.set('tinwar-builder', JSON.stringify({ file: file('B'), shelf: { id: table.id } }));
  adoptOldDraft();
  expect([table.content, browser.has('tinwar-builder')]).toEqual([file('B'), false]);
  expect([await table.save(), savedNames()]).toEqual([false, ['A']]);
});

test('drafts that cannot be read hide no others', () => {
  Table.begin(file('A'));
  ['{', 'null', '{"content":{"file":7}}'].forEach((text, nth) =>
    browser.set(`tinwar.draft.table.${nth}`, text),
  );
  expect(unsavedNames()).toEqual(['A']);
});

test.each([
  ['full', { ...localStorage, setItem: refuse }],
  ['blocked', new Proxy({}, { get: refuse })],
])('with storage that is %s, work is held, marked and can be saved', async (_, broken) => {
  vi.stubGlobal('localStorage', broken);
  const table = Table.begin(file('A'));
  expect([table.isAtRisk, unsavedNames()]).toEqual([true, ['A']]);
  await table.save();
  expect([table.isAtRisk, savedNames()]).toEqual([false, ['A']]);
});

test('two editors follow one document, and neither writes unless it is edited', () => {
  const writes: number[] = [];
  const document = {
    get content() {
      return writes.at(-1) ?? 1;
    },
    set content(content) {
      writes.push(content);
    },
  };
  const [one, other] = [{ content: 0 }, { content: 0 }];
  const steps = [one, other].map((editor) => link(document, editor));
  const settle = () => [...steps, ...steps].forEach((step) => step());
  settle();
  expect([one.content, other.content, writes]).toEqual([1, 1, []]);
  other.content = 5;
  settle();
  expect([one.content, other.content, writes]).toEqual([5, 5, [5]]);
});

test('a numbered name is never too long', () => {
  const name = '兵'.repeat(80);
  expect(unusedName(name, [{ name }])).toBe(`${'兵'.repeat(78)} 2`);
});

// The open scenario has hard shots and a long move of its own.
const options = [
  { key: 'hard', default: false, value: true },
  { key: 'move', default: 10, value: 15 },
  { key: 'hit', default: 4, value: 4 },
  { key: 'range', default: 30, value: 30 },
] as Rule[];

test('a set of house rules holds what it needs in any scenario', () => {
  const values = { hard: true, move: 10, hit: 5, range: 30 };
  expect(rulesToSave(options, values)).toEqual({ hard: true, move: 10, hit: 5 });
  expect(rulesToSave(options, values, { range: 30 })).toEqual(values);
  expect(rulesToSave(options, values, { range: 40 })).not.toHaveProperty('range');
});

test('a set takes the place of the one in use, and leaves other changes alone', () => {
  const sets = [{ hit: 5 }, { move: 20 }].map((rules) => ({ rules })) as unknown as RuleSet[];
  const [first, second] = sets as [RuleSet, RuleSet];
  const values = { hard: true, move: 15, hit: 5, range: 99 };
  toggleSet(options, values, second, sets);
  expect(values).toEqual({ hard: true, move: 20, hit: 4, range: 99 });
  expect([first, second].map((set) => isInUse(options, values, set))).toEqual([false, true]);
  toggleSet(options, values, second, sets);
  expect(values).toEqual({ hard: true, move: 15, hit: 4, range: 99 });
});

test('names that differ only in capitals or spacing are namesakes, and the very name comes first', () => {
  const sets = [{ name: 'Club night' }, { name: 'Club' }, { name: 'club' }];
  expect(namesakeOf(' club  NIGHT ', sets)).toBe(sets[0]);
  expect(namesakeOf('club ', sets)).toBe(sets[2]);
  expect(namesakeOf('Club 2', sets)).toBeUndefined();
});
