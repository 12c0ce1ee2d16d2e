// Finds a scenario by its id: a built-in one's, a saved table's, or "draft-" and a table's id for
// that table as it was last changed.

import { tick } from 'svelte';
import { builder } from '../api/builder';
import { Refused, refusalOf } from '../api/client';
import type { Catalogue, MyScenario, ScenarioCard, ScenarioSource } from '../api/types';
import { same } from './same';
import { type Blueprint, savedTables, Table } from './tables';

export type Scenario = { id: string; source: ScenarioSource; card: ScenarioCard };

const DRAFT = 'draft-';

export const draftIdOf = (table: string) => DRAFT + table;
export const tableIdOf = (scenario: string) =>
  scenario.startsWith(DRAFT) ? scenario.slice(DRAFT.length) : scenario;

export const builtIn = (card: ScenarioCard): Scenario => ({
  id: card.id ?? '',
  card,
  source: { type: 'built-in', id: card.id ?? '' },
});

/** All that can be chosen: the built-in ones, and the user's own, saved or not. */
export function scenarioList({
  scenarios,
}: Catalogue): { id: string; name: string; game: string }[] {
  const gameOf = (rulebook: string) =>
    scenarios.find(({ field }) => field.rulebook === rulebook)?.field.game ?? rulebook;
  const mine = (name: string) =>
    scenarios.some(({ field }) => field.name === name) ? `${name} (mine)` : name;
  return [
    ...scenarios.map(({ id, field }) => ({ id: id ?? '', name: field.name, game: field.game })),
    ...savedTables.all.flatMap(({ id, name, card }) =>
      card ? [{ id, name: mine(name), game: card.field.game }] : [],
    ),
    ...Table.unsaved.map(({ table, file }) => ({
      id: draftIdOf(table.id),
      name: `${file.name} (unsaved)`,
      game: gameOf(file.rulebook),
    })),
  ];
}

type Found = ScenarioCard | MyScenario | Blueprint | undefined;

/** What it gives keeps its identity until it changes. */
function lookUp({ scenarios, lessons }: Catalogue, id: string): Found {
  const table = new Table(tableIdOf(id));
  if (id !== table.id && !table.isSaved) return table.content;
  return table.saved ?? [...scenarios, ...lessons].find((card) => card.id === id);
}

const refused = (text: string) => new Refused({ code: 'bad-scenario', text, rule: null });

async function scenarioOf(id: string, found: Found): Promise<Scenario> {
  if (!found) {
    const gone =
      'There is no such scenario. It may have been deleted, or be another browser’s draft.';
    throw refused(savedTables.problem || gone);
  }
  if ('field' in found) return builtIn(found);
  const { name } = found;
  if ('text' in found) {
    if (!found.card) throw refused(found.problem ?? '');
    return { id: found.id, card: found.card, source: { type: 'file', name, text: found.text } };
  }
  const { card, text, problems } = await builder.check(found);
  if (!card || problems.length > 0) throw refused(`“${name}” has a fault, so it cannot be played.`);
  return { id, card, source: { type: 'file', name, text } };
}

/** Follows a scenario as it changes, for as long as the component that makes this is shown. */
export class ScenarioReader {
  scenario = $state.raw<Scenario>();
  /** Why there is none. */
  problem = $state('');
  readonly id: string | null;
  readonly #found: Found;
  #reading: Promise<unknown> = Promise.resolve();

  constructor(catalogue: Catalogue, id: () => string | null) {
    this.id = $derived(id());
    this.#found = $derived(this.id === null ? undefined : lookUp(catalogue, this.id));
    $effect.pre(() => this.#read(this.id, this.#found));
  }

  /** The user's own table that the id names, if it names one. */
  get table(): Table | undefined {
    const table = new Table(tableIdOf(this.id ?? ''));
    return table.content && table;
  }

  /** Settles once the latest change has been read. */
  get reading(): Promise<unknown> {
    return this.#reading;
  }

  #read(id: string | null, found: Found): () => void {
    let isLatest = true;
    const show = (scenario?: Scenario, problem = '') => {
      if (!isLatest) return;
      const isAsBefore =
        scenario?.id === this.scenario?.id && same(scenario?.source, this.scenario?.source);
      if (!isAsBefore) this.scenario = scenario;
      this.problem = problem;
    };
    const reading = id === null ? Promise.resolve(undefined) : scenarioOf(id, found);
    this.#reading = reading.then(show, (error) => show(undefined, refusalOf(error).text));
    return () => (isLatest = false);
  }
}

/** Makes sure of these, since another device may have changed them and this page not have heard. */
export async function readAfresh(...readers: ScenarioReader[]) {
  await savedTables.refresh();
  await tick();
  await Promise.all(readers.map(({ reading }) => reading));
  await tick();
}
