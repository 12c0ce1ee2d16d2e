// Turns a plan into the choices that a set-up keeps, and back.

import { PERSON } from '../../api/commanders';
import type {
  Joiner,
  Measure,
  Play,
  Rank,
  RuleValue,
  ScenarioCard,
  SideId,
  UnitId,
} from '../../api/types';
import { same } from '../../documents/same';
import type { Scenario } from '../../documents/scenarios.svelte';
import {
  type Alliances,
  type Choices,
  countOf,
  type Override,
  type SideChoices,
  type Toys,
} from '../../documents/setups';

/** A rank as the scenario has it, and how many are `wanted` in this battle. */
export type WantedRank = Rank & { wanted: number };

/** The parts of a plan that are kept as choices. */
type PlanValues = {
  readonly scenario: Scenario;
  readonly card: ScenarioCard;
  readonly usualCommanders: string[];
  commanders: string[];
  realCommanders: string[];
  ruler: Measure;
  wantedRanks: WantedRank[];
  rules: Record<string, RuleValue>;
  turnLimit: number;
  alliances: Alliances;
  teams: number[];
  leftOut: SideId[];
  venue: Play;
  toys: (Toys | undefined)[];
  usesToyBox: boolean;
  joiners: Joiner[] | undefined;
  recruit(unit: UnitId, kind: string, wanted: number): void;
};

/** A number that is being retyped is null for a moment, which is no choice. */
const change = <T>(from: T, to: T | null | undefined): Override<T> | undefined =>
  to === null || to === undefined || same(from, to) ? undefined : { from, to };

const chosen = <T>(now: T, change?: Override<T>): T =>
  change && same(change.from, now) ? change.to : now;

function changes<T>(all: [key: string, from: T, to: T | undefined][]): Record<string, Override<T>> {
  return Object.fromEntries(
    all.flatMap(([key, from, to]) => {
      const made = change(from, to);
      return made ? [[key, made]] : [];
    }),
  );
}

/** For each thing, what was kept under its name, or else in its place if it has been renamed. */
function matched<T extends { name: string }>(things: { name: string }[], kept: T[] = []) {
  const unclaimed = new Set(kept);
  const claim = (it?: T) => (it && unclaimed.delete(it) ? it : undefined);
  return things
    .map(({ name }) => claim([...unclaimed].find((it) => it.name === name)))
    .map((named, place) => named ?? claim(kept[place]));
}

const unitsOf = ({ field }: ScenarioCard, side: SideId): { id: UnitId; name: string }[] =>
  field.units.flatMap((unit, id) => (unit.side === side ? [{ id, name: unit.name }] : []));

const alliancesOf = ({ field }: ScenarioCard): Alliances =>
  field.sides.every(({ team }, side) => team === side) ? 'none' : 'picked';

/** Someone's own table already has the armies that they meant. */
const usuallyUsesToyBox = ({ scenario }: PlanValues) => scenario.source.type === 'built-in';

function toysOf({ field, ranks }: ScenarioCard, side: SideId): Toys {
  const toys: Toys = {};
  for (const { unit, kind, count } of ranks) {
    if (field.units[unit]?.side === side) toys[kind] = countOf(toys, kind) + count;
  }
  return toys;
}

/** There are none while the plan is as its scenario has it. */
export function choicesOf(plan: PlanValues): Choices | undefined {
  const { card } = plan;
  const countsOf = (id: UnitId) =>
    changes(
      plan.wantedRanks
        .filter(({ unit }) => unit === id)
        .map((it) => [it.kind, it.count, it.wanted]),
    );
  const sides = card.field.sides.map(({ name, team, computer }, side): SideChoices => ({
    name,
    commander: change(plan.usualCommanders[side], plan.commanders[side])?.to,
    realCommander: change(computer ?? PERSON, plan.realCommanders[side]),
    isLeftOut: plan.leftOut.includes(side),
    team: change(team, plan.teams[side]),
    toys: change(toysOf(card, side), plan.toys[side] && { ...plan.toys[side] }),
    units: unitsOf(card, side).map(({ id, name }) => ({ name, counts: countsOf(id) })),
  }));
  const choices: Choices = {
    play: change(card.field.play, plan.venue),
    ruler: change(card.field.measure, plan.ruler),
    turnLimit: change(card.field.turn_limit, plan.turnLimit),
    alliances: change(alliancesOf(card), plan.alliances),
    usesToyBox: change(usuallyUsesToyBox(plan), plan.usesToyBox),
    joiners: plan.joiners,
    rules: changes(card.rules.map(({ key, value }) => [key, value, plan.rules[key]])),
    sides,
  };
  const untouched = sides.map(({ name, units }) => ({
    name,
    isLeftOut: false,
    units: units.map(({ name }) => ({ name, counts: {} })),
  }));
  return same(choices, { rules: {}, sides: untouched }) ? undefined : choices;
}

/** Whatever was not chosen, or no longer fits, is as the scenario has it. */
export function applyChoices(plan: PlanValues, choices?: Choices) {
  const { card } = plan;
  const { field } = card;
  const sides = matched(field.sides, choices?.sides);
  plan.venue = chosen(field.play, choices?.play);
  plan.ruler = chosen(field.measure, choices?.ruler);
  plan.turnLimit = chosen(field.turn_limit, choices?.turnLimit);
  plan.alliances = chosen(alliancesOf(card), choices?.alliances);
  plan.usesToyBox = chosen(usuallyUsesToyBox(plan), choices?.usesToyBox);
  plan.joiners = choices?.joiners;
  plan.rules = Object.fromEntries(
    card.rules.map(({ key, value }) => [key, chosen(value, choices?.rules[key])]),
  );
  plan.commanders = plan.usualCommanders.map((usual, side) => sides[side]?.commander ?? usual);
  plan.realCommanders = field.sides.map(({ computer }, side) =>
    chosen(computer ?? PERSON, sides[side]?.realCommander),
  );
  plan.teams = field.sides.map(({ team }, side) => chosen(team, sides[side]?.team));
  const leftOut = [...sides.keys()].filter((side) => sides[side]?.isLeftOut);
  plan.leftOut = sides.length - leftOut.length >= 2 ? leftOut : [];
  plan.toys = sides.map((kept, side) =>
    kept?.toys && same(kept.toys.from, toysOf(card, side)) ? { ...kept.toys.to } : undefined,
  );

  plan.wantedRanks = card.ranks.map((rank) => ({ ...rank, wanted: rank.count }));
  sides.forEach((kept, side) => {
    const units = unitsOf(card, side);
    matched(units, kept?.units).forEach((unit, place) => {
      for (const [kind, count] of Object.entries(unit?.counts ?? {})) {
        const id = units[place]?.id ?? 0;
        const wantedRank = plan.wantedRanks.find((it) => it.unit === id && it.kind === kind);
        if (wantedRank) wantedRank.wanted = chosen(wantedRank.count, count);
        else if (count.from === 0) plan.recruit(id, kind, count.to);
      }
    });
  });
}

/** As the battle counts them, which is without such things as engines and drummers. */
export function menIn({ field }: ScenarioCard, ranks: WantedRank[]): number {
  const extras = field.figures.filter(({ counts }) => !counts);
  const counts = ({ unit, kind, label }: WantedRank) =>
    !extras.some((it) => it.label === label || (it.unit === unit && it.kind === kind));
  return ranks.filter(counts).reduce((men, { wanted }) => men + wanted, 0);
}
