// A question about odds, and the one or two situations that it is asked of. All of it is in the
// address: #/odds/{game}/{question}/{situation}/{situation}.

import { refusalOf } from '../../api/client';
import { odds } from '../../api/odds';
import type { OddsField, OddsForm, OddsGame, OddsView, Rule, RuleValue } from '../../api/types';
import { toyBoxOf } from '../../documents/toyBoxes';
import { oddsOf } from '../../route.svelte';
import { fromAddress, toAddress } from './address';

export const NAMES = ['First', 'Second'];

export class OddsQuestion {
  cases: AskedSituation[];

  constructor(
    readonly game: OddsGame,
    readonly form: OddsForm,
    written: string[],
  ) {
    const situations = written.length > 0 ? written.slice(0, NAMES.length) : [''];
    this.cases = $state(situations.map((text) => new AskedSituation(game, form, text)));
  }

  /** With no game or question named, it is the first. An unknown one gives none. */
  static at(games: OddsGame[], [gameId, question, ...written]: string[]): OddsQuestion | undefined {
    const game = games.find(({ id }) => !gameId || id === gameId);
    const form = game?.questions.find(({ id }) => !question || id === question);
    return game && form && new OddsQuestion(game, form, written);
  }

  get address(): string {
    return oddsOf(this.game.id, this.form.id, ...this.cases.map((it) => it.written));
  }

  /** The second situation starts as a copy of the first. */
  compare() {
    this.cases.push(new AskedSituation(this.game, this.form, this.cases[0]?.written ?? ''));
  }
}

/** One situation, and its answer. */
export class AskedSituation {
  flags: Record<string, string>;
  /** Every option that bears on the question. */
  rules: Record<string, RuleValue>;
  /** Their limits follow the house rules, and their choices the toy box. */
  fields: OddsField[];
  view = $state.raw<OddsView>();
  problem = $state('');
  #answered = $state<string>();
  #isAsking = false;

  constructor(
    readonly game: OddsGame,
    private readonly form: OddsForm,
    written: string,
  ) {
    const { flags, rules } = fromAddress(written, form);
    this.flags = $state(flags);
    this.rules = $state(rules);
    this.fields = $state.raw(form.fields);
  }

  get changed(): Rule[] {
    // A number that is being retyped is null for a moment.
    return this.form.rules.filter((it) => (this.rules[it.key] ?? it.default) !== it.default);
  }

  get situation() {
    const rules = this.changed.map((it) => [it.key, this.rules[it.key] ?? it.default] as const);
    const troops = toyBoxOf(this.game.id)?.troops;
    return { flags: { ...this.flags }, rules: Object.fromEntries(rules), troops };
  }

  get written(): string {
    return toAddress(this.situation);
  }

  get isBusy(): boolean {
    return this.#answered !== this.written;
  }

  /** With no value, the flag is left out. */
  set(flag: string, value: string | undefined) {
    if (value === undefined) Reflect.deleteProperty(this.flags, flag);
    else this.flags[flag] = value;
  }

  /** One request at a time, since a long fight takes a while. The last change is always answered. */
  async ask() {
    if (!this.isBusy || this.#isAsking) return;
    const { game, form, situation, written } = this;
    this.#isAsking = true;
    try {
      const isUsual = this.changed.length === 0 && !situation.troops?.length;
      const { questions } = isUsual ? game : await odds.game(game.id, situation);
      this.fields = questions.find(({ id }) => id === form.id)?.fields ?? form.fields;
      [this.view, this.problem] = [await odds.answer(game.id, form.id, situation), ''];
    } catch (error) {
      [this.view, this.problem] = [undefined, refusalOf(error).text];
    }
    [this.#isAsking, this.#answered] = [false, written];
    await this.ask();
  }
}
