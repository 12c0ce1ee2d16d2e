import { server } from '../../api/client';
import { PERSON } from '../../api/commanders';
import type {
  Advice,
  Appraisal,
  Commander,
  Measure,
  NewGame,
  Play,
  RuleValue,
  ScenarioCard,
  SideId,
  ToyBoxView,
  TroopNote,
  UnitId,
  Joiner,
} from '../../api/types';
import type { HasContent } from '../../documents/link';
import type { Scenario } from '../../documents/scenarios.svelte';
import { type Alliances, type Choices, countOf, type Toys } from '../../documents/setups';
import { entriesFor, kindsIn, shareOf, toyBoxOf } from '../../documents/toyBoxes';
import { type Looks, looksOf } from '../../table/art/sides';
import { applyChoices, choicesOf, type WantedRank } from './choices';
import { type OfferedKind, offeredKinds } from './kinds';

/** The choices made on the set-up screen. */
export class Plan implements HasContent<Choices | undefined> {
  readonly card: ScenarioCard;
  /** By side, until others are chosen. */
  readonly usualCommanders: string[];
  commanders = $state<string[]>([]);
  /** By side, for a real table, where the computer has characters and not levels. */
  realCommanders = $state<string[]>([]);
  /** For a real table: what distances are told in. */
  ruler = $state<Measure>('cm');
  wantedRanks = $state<WantedRank[]>([]);
  rules = $state<Record<string, RuleValue>>({});
  turnLimit = $state(0);
  alliances = $state<Alliances>('none');
  /** By side, for when they are picked. */
  teams = $state<number[]>([]);
  leftOut = $state<SideId[]>([]);
  /** Where it was chosen to be played. */
  venue = $state<Play>('screen');
  /** By side, for a real table: its toys by kind, once they differ from the scenario's. */
  toys = $state<(Toys | undefined)[]>([]);
  /** On a real table, the counts start from the toys that are owned. */
  usesToyBox = $state(false);
  /** They are only kept here. `Joining` makes the scenario that has them. */
  joiners = $state.raw<Joiner[]>();
  /** Null while the armies could not fight as they are. */
  #appraisal: Appraisal | null;

  /** The umpire's set-up and the lab's have a `fixedPlay`, whatever venue was chosen. */
  constructor(
    readonly scenario: Scenario,
    commanders: Commander[],
    private readonly fixedPlay?: Play,
    opponent = commanders.find(({ usual }) => usual)?.id,
  ) {
    const { sides, advice, units } = scenario.card.field;
    this.card = scenario.card;
    this.usualCommanders = sides.map((_, side) => (side ? opponent : commanders[0]?.id) ?? '');
    this.#appraisal = $state.raw({ points: sides.map(({ points }) => points), advice, units });
    applyChoices(this);
  }

  /** The computer's usual player has every side. */
  static forLab(scenario: Scenario, commanders: Commander[]): Plan {
    const usual = commanders.filter(({ usual }) => usual);
    return new Plan(scenario, usual, 'screen');
  }

  get content(): Choices | undefined {
    return choicesOf(this);
  }

  set content(choices: Choices | undefined) {
    applyChoices(this, choices);
  }

  get play(): Play {
    return this.fixedPlay ?? this.venue;
  }

  get playing(): SideId[] {
    return [...this.card.field.sides.keys()].filter((side) => !this.leftOut.includes(side));
  }

  /** By side, for where it is to be played. */
  get inCommand(): string[] {
    return this.isReal ? this.realCommanders : this.commanders;
  }

  #isPerson(side: SideId): boolean {
    return this.inCommand[side] === PERSON;
  }

  /** In the lab only the computer plays. */
  get isForPeople(): boolean {
    return this.usualCommanders.includes(PERSON);
  }

  get hasPerson(): boolean {
    return this.playing.some((side) => this.#isPerson(side));
  }

  get playingNames(): string[] {
    return this.playing.map((side) => this.card.field.sides[side]?.name ?? '');
  }

  /** As they will be in the battle, which knows nothing of the sides left out. */
  get looks(): Looks {
    const names = this.playingNames.map((name) => ({ name }));
    const [looks, playing] = [looksOf(names, this.card.field.sides), this.playing];
    return (side) => looks(playing.indexOf(side));
  }

  /** The side that the player most likely thinks of as his own. */
  get ownSide(): SideId {
    const { playing } = this;
    return playing.find((side) => this.#isPerson(side)) ?? playing[0] ?? 0;
  }

  /** The computer's hidden units are to come as a surprise. The lab and a real table keep none. */
  isSurprise(unit: UnitId): boolean {
    const { hidden, units } = this.card.field;
    const commander = this.commanders[units[unit]?.side ?? 0];
    return hidden.includes(unit) && !this.fixedPlay && !this.isReal && commander !== PERSON;
  }

  /** Those on toys that only such units have would spoil it. */
  get toyNotes(): TroopNote[] {
    const { toys, units } = this.card.field;
    const surprises = units.filter((_, unit) => this.isSurprise(unit));
    return toys.filter(({ label, whose }) => {
      const ranks = this.card.ranks.filter((rank) => rank.label === label);
      const isOnlyTheirs = ranks.length > 0 && ranks.every(({ unit }) => this.isSurprise(unit));
      return !isOnlyTheirs && !surprises.some(({ name }) => whose?.includes(name));
    });
  }

  toggleLeftOut(side: SideId) {
    if (this.leftOut.includes(side)) this.leftOut = this.leftOut.filter((out) => out !== side);
    else if (this.playing.length > 2) this.leftOut.push(side);
  }

  teamOf(side: SideId): number {
    if (this.alliances === 'people') return this.#isPerson(side) ? 0 : 1;
    return this.alliances === 'picked' ? (this.teams[side] ?? side) : side;
  }

  leviesOf(side: SideId): WantedRank[] {
    return this.wantedRanks.filter(({ unit }) => this.card.field.units[unit]?.side === side);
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

  get #box(): ToyBoxView | undefined {
    return toyBoxOf(this.card.field.rulebook);
  }

  get kinds(): OfferedKind[] {
    const pictureOf = (kind: string) => this.card.ranks.find((it) => it.kind === kind)?.picture;
    return offeredKinds(this.card.kinds, this.#box, pictureOf);
  }

  /** A box is dealt out to two sides, and no more. */
  get canUseToyBox(): boolean {
    return this.isReal && this.playing.length === 2 && kindsIn(this.#box?.owned).length > 0;
  }

  /** Toys that were counted wait while the battle is on the screen, but the lab may be given some. */
  get countedToys(): (Toys | undefined)[] {
    if (!this.isReal && !this.fixedPlay) return [];
    return this.card.field.sides.map((_, side) => this.#counted(side));
  }

  toysOf(side: SideId): Toys {
    return this.#counted(side) ?? this.#toysInUnits(side);
  }

  /** Any counts that were made by hand go. */
  startCountsFrom(source: 'toy-box' | 'scenario') {
    [this.usesToyBox, this.toys] = [source === 'toy-box', []];
  }

  /** A toy that has since been deleted is left out. */
  #counted(side: SideId): Toys | undefined {
    const [toys, kinds] = [this.toys[side], this.kinds.map(({ kind }) => kind)];
    if (toys) return Object.fromEntries(Object.entries(toys).filter(([it]) => kinds.includes(it)));
    if (!this.usesToyBox || !this.canUseToyBox) return undefined;
    return shareOf(this.#box, this.playing.indexOf(side), this.#toysInUnits(side));
  }

  #toysInUnits(side: SideId): Toys {
    const toys: Toys = {};
    for (const { kind, wanted } of this.leviesOf(side)) toys[kind] = countOf(toys, kind) + wanted;
    return toys;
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
    let isLatest = this.card.field.prices.length > 0 || this.isReal || this.toys.some(Boolean);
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
    for (const wantedRank of this.#helpers(side))
      wantedRank.wanted = helped ? wantedRank.count : wantedRank.helped;
  }

  /** The kinds of figure that a unit does not yet have. */
  lacking(unit: UnitId): OfferedKind[] {
    const has = ({ kind }: OfferedKind) =>
      this.wantedRanks.some((it) => it.unit === unit && it.kind === kind);
    return this.kinds.filter((kind) => !has(kind));
  }

  recruit(unit: UnitId, kind: string, wanted = 1) {
    const { label, picture } = this.kinds.find((it) => it.kind === kind) ?? {};
    if (label && picture)
      this.wantedRanks.push({ unit, kind, label, picture, count: 0, helped: 0, wanted });
  }

  get game(): NewGame {
    const changedRules = this.card.rules.filter(({ key, value }) => this.rules[key] !== value);
    const toys = this.countedToys;
    const named = [
      ...toys.flatMap((it) => Object.keys(it ?? {})),
      ...this.wantedRanks.map(({ kind }) => kind),
    ];
    const troops = entriesFor(named, this.#box?.troops);
    return {
      scenario: this.scenario.source,
      play: this.play,
      toys: this.commanders.map((_, side) => toys[side] ?? null),
      commanders: [...this.inCommand],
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
      ruler: this.isReal ? this.ruler : undefined,
      troops: troops.length > 0 ? troops : undefined,
    };
  }

  #helpers(side: SideId): WantedRank[] {
    return this.leviesOf(side).filter(({ helped, count }) => helped !== count);
  }
}
