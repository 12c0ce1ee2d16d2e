import { tick } from 'svelte';
import { lab } from '../../api/lab';
import type { Catalogue, Commander, Variable, Inquiry, NewGame, NewJob } from '../../api/types';
import { type HasContent, link } from '../../documents/link';
import { type Question, questions } from '../../documents/questions';
import { same } from '../../documents/same';
import {
  readAfresh,
  type Scenario,
  ScenarioReader,
  tableIdOf,
} from '../../documents/scenarios.svelte';
import type { Choices } from '../../documents/setups';
import { Joining } from '../choices/joining.svelte';
import { Plan } from '../choices/plan.svelte';
import { Job } from './job.svelte';

/** A question as it is being put, for as long as the component that makes this is shown. */
export class QuestionEditor implements HasContent<Question | undefined> {
  question: Omit<Question, 'answer'>;
  job = $state.raw<Job>();
  /** What there is to change. There are none until the server has said. */
  dials = $state.raw<Variable[]>([]);
  readonly reader: ScenarioReader;
  /** For a comparison with another scenario. */
  readonly other: ScenarioReader;
  readonly joining: Joining;
  readonly plan: Plan | undefined;
  readonly bots: Commander[];
  #surveying: Promise<unknown> = Promise.resolve();

  constructor(catalogue: Catalogue, id: string, question: Question) {
    this.question = $state(structuredClone(question));
    this.bots = catalogue.commanders.slice(1);
    this.reader = new ScenarioReader(catalogue, () => this.question.scenario);
    this.other = new ScenarioReader(catalogue, () => this.question.other);
    this.joining = new Joining(
      () => this.reader.scenario,
      (scenario) => this.#choicesFor(scenario),
    );
    this.plan = $derived(this.joining.scenario && Plan.forLab(this.joining.scenario, this.bots));
    const keepChoices = $derived(
      this.plan && link(this.#choicesFor(this.plan.scenario), this.plan),
    );
    $effect.pre(link(questions.at(id), this));
    $effect.pre(() => keepChoices?.());
    $effect(() => this.#survey());
    $effect(() => this.plan?.appraise());
  }

  get content(): Question {
    return { ...$state.snapshot(this.question), answer: this.job?.answer ?? null };
  }

  set content(content: Question | undefined) {
    if (!content) return;
    const { answer, ...question } = content;
    this.question = structuredClone(question);
    if (answer && answer.job !== this.job?.answer?.job) this.job = Job.resume(answer);
  }

  get numbers(): Variable[] {
    return this.dials.filter(({ suggested }) => suggested);
  }

  get dial(): Variable | undefined {
    return this.numbers.find(({ id }) => id === this.question.dial) ?? this.numbers[0];
  }

  /** What has changed since the answer that is shown was asked for, if anything has. */
  get changedSince(): 'table' | 'question' | undefined {
    const [then, now] = [this.job?.asked, this.#asking];
    if (!then) return undefined;
    if (!now) return this.reader.problem || this.other.problem ? 'table' : undefined;
    if (!same(then.game.scenario, now.game.scenario)) return 'table';
    const isSame = this.dials.length > 0 ? same(then, now) : same(then.game, now.game);
    return isSame ? undefined : 'question';
  }

  get canAsk(): boolean {
    const inquiry = this.#asking?.inquiry;
    const isIdle = inquiry?.type === 'compare' && !inquiry.other && same(inquiry.changes, {});
    return !!inquiry && !isIdle;
  }

  async ask() {
    await readAfresh(this.reader, this.other);
    await this.joining.reading;
    await tick();
    await this.#surveying;
    const [asking, plan] = [this.#asking, this.plan];
    if (asking && plan) this.job = Job.start(asking, plan.playingNames);
  }

  #choicesFor(scenario: Scenario): HasContent<Choices | undefined> {
    const [table, all] = [tableIdOf(scenario.id), () => this.question.choices];
    return {
      get content() {
        return $state.snapshot(all()[table]);
      },
      set content(choices) {
        all()[table] = choices;
      },
    };
  }

  /** Calling what it returns drops a late answer. */
  #survey(): () => void {
    let isLatest = true;
    const game = (this.question.type === 'compare' && this.#otherGame) || this.plan?.game;
    const keep = (dials: Variable[]) => isLatest && (this.dials = dials);
    // A battle that cannot be played is explained when the question is asked.
    if (game) this.#surveying = lab.dials(game).then(keep, () => undefined);
    return () => (isLatest = false);
  }

  get #asking(): NewJob | undefined {
    const { plan, question } = this;
    const lacksOther = question.type === 'compare' && question.other && !this.other.scenario;
    if (!plan || lacksOther) return undefined;
    const { battles, seed } = question;
    return $state.snapshot({ game: plan.game, inquiry: this.#inquiryOf(plan), battles, seed });
  }

  get #otherGame(): NewGame | null {
    const [plan, other] = [this.plan, this.other.scenario];
    if (!plan || !other) return null;
    const { field } = other.card;
    const usual = plan.usualCommanders[0] ?? '';
    return {
      scenario: other.source,
      commanders: field.sides.map((_, side) => plan.commanders[side] ?? usual),
      teams: [],
      left_out: [],
      counts: [],
      rules: field.rulebook === plan.card.field.rulebook ? plan.game.rules : {},
      turn_limit: null,
    };
  }

  #inquiryOf({ playing }: Plan): Inquiry {
    const { type, span, target, changes } = this.question;
    const [side, dial] = [Math.min(this.question.side, playing.length - 1), this.dial?.id ?? ''];
    switch (type) {
      case 'sim':
        return { type };
      case 'compare': {
        const kept = Object.entries(changes).filter(([id]) =>
          this.dials.some((it) => it.id === id),
        );
        return { type, side, other: this.#otherGame, changes: Object.fromEntries(kept) };
      }
      case 'sweep':
        return { type, side, dial, span };
      case 'balance':
        return { type, side, dial, span: { from: null, to: null, step: null }, target };
    }
  }
}
