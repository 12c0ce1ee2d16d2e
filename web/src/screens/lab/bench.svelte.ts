import { lab } from '../../api/lab';
import type { Commander, Dial, Inquiry, NewGame, RuleValue, Span } from '../../api/types';
import { type Looks, looksOf } from '../../table/art/sides';
import { Plan, type Scenario } from '../setup/plan.svelte';
import { Job } from './job.svelte';

export type Question = Inquiry['type'];

/** A scenario in the lab, and the question that is being put about it. */
export class Bench {
  readonly plan: Plan;
  readonly bots: Commander[];
  question = $state<Question>('sim');
  battles = $state(1000);
  seed = $state(1);
  /** The side that is measured, counted among those that take part. */
  side = $state(0);
  dials = $state.raw<Dial[]>([]);
  /** For a comparison: another scenario or this one, with changes by dial. */
  other = $state.raw<Scenario>();
  changes = $state<Record<string, RuleValue>>({});
  /** For a sweep or a balance. */
  dialId = $state('');
  span = $state<Span>({ from: null, to: null, step: null });
  target = $state<number | null>(null);
  job = $state.raw<Job>();

  constructor(
    readonly scenario: Scenario,
    [, ...bots]: Commander[],
  ) {
    this.bots = bots;
    this.plan = this.#planOf(scenario);
  }

  get usualBot(): Commander | undefined {
    return this.bots.find(({ usual }) => usual);
  }

  /** The battle as it is set up, with the computer's usual player on every side. */
  static of(plan: Plan, commanders: Commander[]): Bench {
    const bench = new Bench({ source: plan.game.scenario, card: plan.card }, commanders);
    const copy = bench.plan;
    copy.levies = $state.snapshot(plan.levies);
    copy.toys = $state.snapshot(plan.toys);
    copy.rules = { ...plan.rules };
    copy.turnLimit = plan.turnLimit || plan.card.field.turn_limit;
    copy.leftOut = [...plan.leftOut];
    copy.alliances = plan.alliances === 'none' ? 'none' : 'picked';
    copy.teams = plan.teams.map((_, side) => plan.teamOf(side));
    return bench;
  }

  get sides(): { name: string }[] {
    return this.plan.card.field.sides.filter((_, side) => this.plan.playing.includes(side));
  }

  /** By a side's place in the scenario, whether or not others are left out. */
  get looks(): Looks {
    const [looks, playing] = [looksOf(this.sides), this.plan.playing];
    return (side) => looks(playing.indexOf(side));
  }

  get numbers(): Dial[] {
    return this.dials.filter(({ suggested }) => suggested);
  }

  get dial(): Dial | undefined {
    return this.numbers.find(({ id }) => id === this.dialId) ?? this.numbers[0];
  }

  /** Finds what there is to change. Calling what it returns drops a late answer. */
  survey(): () => void {
    let isLatest = true;
    const game = (this.question === 'compare' && this.#otherGame) || this.plan.game;
    const keep = (dials: Dial[]) => isLatest && (this.dials = dials);
    // A battle that cannot be played is explained when the question is asked.
    lab.dials(game).then(keep, () => undefined);
    return () => (isLatest = false);
  }

  ask() {
    const { battles, seed } = this;
    const asked = { game: this.plan.game, inquiry: this.#inquiry, battles, seed };
    this.job = new Job(JSON.parse(JSON.stringify(asked)), looksOf(this.sides));
  }

  get #otherGame(): NewGame | null {
    if (!this.other) return null;
    const { source, card } = this.other;
    const commanders = card.field.sides.map(
      (_, side) => this.plan.commanders[side] ?? this.usualBot?.id ?? '',
    );
    const rules = card.field.rulebook === this.plan.card.field.rulebook ? this.plan.game.rules : {};
    return {
      scenario: source,
      commanders,
      teams: [],
      left_out: [],
      counts: [],
      rules,
      turn_limit: null,
    };
  }

  get #inquiry(): Inquiry {
    const { question: type, span, target } = this;
    const [side, dial] = [Math.min(this.side, this.sides.length - 1), this.dial?.id ?? ''];
    switch (type) {
      case 'sim':
        return { type };
      case 'compare': {
        const kept = Object.entries(this.changes).filter(([id]) =>
          this.dials.some((dial) => dial.id === id),
        );
        return { type, side, other: this.#otherGame, changes: Object.fromEntries(kept) };
      }
      case 'sweep':
        return { type, side, dial, span };
      case 'balance':
        return { type, side, dial, span: { from: null, to: null, step: null }, target };
    }
  }

  #planOf(scenario: Scenario): Plan {
    const plan = new Plan(scenario, this.bots, 'screen');
    plan.commanders = plan.commanders.map(() => this.usualBot?.id ?? '');
    return plan;
  }
}

/** It outlasts the screen, so that the findings are still there after watching a battle. */
export const inUse = $state<{ bench?: Bench }>({});
