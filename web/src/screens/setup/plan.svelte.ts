import { server } from '../../api/client';
import type {
  Advice,
  Appraisal,
  Choice,
  Commander,
  NewGame,
  Play,
  Rank,
  RuleValue,
  ScenarioCard,
  ScenarioSource,
  SideId,
  UnitId,
} from '../../api/types';

export type Scenario = { source: ScenarioSource; card: ScenarioCard };

/** A rank as the scenario has it, and how many are `wanted` in this battle. */
type Levy = Rank & { wanted: number };

/** Nobody is allied, or the people are against the computer, or each side's team is picked. */
export type Alliances = 'none' | 'people' | 'picked';

/** The choices made on the set-up screen. */
export class Plan {
  readonly card: ScenarioCard;
  readonly #source: ScenarioSource;
  commanders: string[];
  levies: Levy[];
  rules: Record<string, RuleValue>;
  turnLimit: number;
  alliances: Alliances;
  /** By side, for when they are picked. */
  teams: number[];
  leftOut = $state<SideId[]>([]);
  play: Play;
  /** By side, for a real table: its toys by kind, once they differ from the scenario's. */
  toys = $state<(Record<string, number> | undefined)[]>([]);
  /** Null while the armies could not fight as they are. */
  #appraisal: Appraisal | null;
  readonly #person: string | undefined;

  constructor({ source, card }: Scenario, commanders: Commander[], play = card.field.play) {
    const [person, bot] = [commanders[0], commanders.find(({ usual }) => usual)];
    this.card = card;
    this.#source = source;
    this.play = $state(play);
    this.commanders = $state(card.field.sides.map((_, side) => (side ? bot : person)?.id ?? ''));
    this.levies = $state(card.ranks.map((rank) => ({ ...rank, wanted: rank.count })));
    this.rules = $state(Object.fromEntries(card.rules.map(({ key, value }) => [key, value])));
    this.turnLimit = $state(card.field.turn_limit);
    this.#person = person?.id;
    const { sides, advice, units } = card.field;
    this.#appraisal = $state.raw({ points: sides.map(({ points }) => points), advice, units });
    const teams = card.field.sides.map(({ team }) => team);
    this.teams = $state(teams);
    this.alliances = $state(teams.every((team, side) => team === side) ? 'none' : 'picked');
  }

  get playing(): SideId[] {
    return [...this.card.field.sides.keys()].filter((side) => !this.leftOut.includes(side));
  }

  toggleLeftOut(side: SideId) {
    if (this.leftOut.includes(side)) this.leftOut = this.leftOut.filter((out) => out !== side);
    else if (this.playing.length > 2) this.leftOut.push(side);
  }

  teamOf(side: SideId): number {
    if (this.alliances === 'people') return this.commanders[side] === this.#person ? 0 : 1;
    return this.alliances === 'picked' ? (this.teams[side] ?? side) : side;
  }

  leviesOf(side: SideId): Levy[] {
    return this.levies.filter(({ unit }) => this.card.field.units[unit]?.side === side);
  }

  menOf(side: SideId): number {
    return this.leviesOf(side).reduce((men, { wanted }) => men + wanted, 0);
  }

  pointsOf(side: SideId): number | null {
    return this.#appraisal?.points[this.playing.indexOf(side)] ?? null;
  }

  adviceFor(side: SideId): Advice[] {
    return this.#appraisal?.advice.filter((it) => it.side === this.playing.indexOf(side)) ?? [];
  }

  get isReal(): boolean {
    return this.play === 'real-table';
  }

  toysOf(side: SideId): Record<string, number> {
    const toys: Record<string, number> = {};
    for (const { kind, wanted } of this.leviesOf(side)) toys[kind] = (toys[kind] ?? 0) + wanted;
    return this.toys[side] ?? toys;
  }

  count(side: SideId, kind: string, count: number) {
    this.toys[side] = { ...this.toysOf(side), [kind]: count };
  }

  unitsOf(side: SideId): string[] {
    const units = this.#appraisal?.units.filter((it) => it.side === this.playing.indexOf(side));
    return units?.map(({ name }) => name) ?? [];
  }

  /** Has the armies priced and formed as they now are. Calling what it returns drops a late answer. */
  appraise(): () => void {
    let isLatest = this.card.field.prices.length > 0 || this.isReal;
    const keep = (appraisal: Appraisal | null) => isLatest && (this.#appraisal = appraisal);
    if (isLatest) server.appraise(this.game).then(keep, () => keep(null));
    return () => (isLatest = false);
  }

  isHelped(side: SideId): boolean {
    const helpers = this.#helpers(side);
    return helpers.length > 0 && helpers.every(({ wanted, helped }) => wanted >= helped);
  }

  toggleHelp(side: SideId) {
    const helped = this.isHelped(side);
    for (const levy of this.#helpers(side)) levy.wanted = helped ? levy.count : levy.helped;
  }

  /** The kinds of figure that a unit does not yet have. */
  lacking(unit: UnitId): Choice[] {
    const has = ({ id }: Choice) => this.levies.some((it) => it.unit === unit && it.kind === id);
    return this.card.kinds.filter((kind) => !has(kind));
  }

  recruit(unit: UnitId, kind: string) {
    const label = this.card.kinds.find(({ id }) => id === kind)?.label;
    if (label)
      this.levies.push({ unit, kind, label, picture: kind, count: 0, helped: 0, wanted: 1 });
  }

  get game(): NewGame {
    const changedRules = this.card.rules.filter(({ key, value }) => this.rules[key] !== value);
    return {
      scenario: this.#source,
      play: this.play,
      toys: this.commanders.map((_, side) => this.toys[side] ?? null),
      commanders: this.commanders.map((it) => (this.isReal ? (this.#person ?? it) : it)),
      teams: this.commanders.map((_, side) => this.teamOf(side)),
      left_out: this.leftOut,
      counts: this.playing
        .flatMap((side) => this.leviesOf(side))
        .filter(({ wanted, count }) => wanted !== count)
        .map(({ unit, kind, wanted }) => ({ unit, kind, count: wanted })),
      rules: Object.fromEntries(
        changedRules.map(({ key, value }) => [key, this.rules[key] ?? value]),
      ),
      turn_limit: this.turnLimit,
    };
  }

  #helpers(side: SideId): Levy[] {
    return this.leviesOf(side).filter(({ helped, count }) => helped !== count);
  }
}
