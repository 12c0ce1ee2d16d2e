import type { Battlefield, Event, Scene, SideId, UnitId } from '../api/types';
import { type Looks, looksOf } from '../table/art/sides';
import { muster, strength } from '../table/men';
import { listed } from '../widgets/words';
import { comingsOf } from './comings';

/** What anyone can tell by looking at a scene, in play or in a replay. */
export abstract class BattleView {
  readonly looks: Looks;
  abstract readonly field: Battlefield;
  abstract readonly scene: Scene;
  /** The events up to now. */
  abstract readonly told: Event[];

  constructor({ sides }: Battlefield) {
    this.looks = looksOf(sides);
  }

  readonly men = $derived.by(() => muster(this.field, this.scene));

  readonly #laid = $derived.by(() => this.scene.placement.terrain);

  readonly #breached = $derived.by(() => this.scene.placement.breached);

  /** The scenario's own pieces that still stand, and those laid in play. */
  readonly terrain = $derived.by(() => [
    ...this.field.terrain.filter((_, piece) => !this.#breached.includes(piece)),
    ...this.#laid,
  ]);

  readonly ruins = $derived.by(() => this.#breached.flatMap((it) => this.field.terrain[it] ?? []));

  readonly #comings = $derived.by(() => comingsOf(this.field, this.told));

  /** `left` is of the side's `toys`. The waves that have fallen count in `lost` and `all`, and those to come do not. */
  strengthOf(side: SideId) {
    const { all: toys, lost, left } = strength(this.men, side);
    const earlier = this.men
      .filter((man) => man.side === side && man.counts)
      .reduce(
        (sum, { unit }) => sum + (this.#comings.waves.get(unit) ?? 0),
        this.field.sides[side]?.already_lost ?? 0,
      );
    return { toys, left, all: toys + earlier, lost: lost + earlier };
  }

  /** Where those of a unit are that are neither on the table nor lost, and whether it will be back. */
  whereaboutsOf(unit: UnitId) {
    const { hidden, play } = this.field;
    const men = this.men.filter((man) => man.unit === unit);
    // While the table is being set, a unit in the box may only be waiting to be put down.
    const isSet = this.scene.clock.turn > 0 || play === 'real-table';
    const off = men.filter(({ pose }) => isSet && pose === 'boxed');
    const away = off.filter(({ id }) => this.#comings.away.has(id)).length;
    const returns = this.#returnsLeft(unit);
    const isHiding = () => hidden.includes(unit) && !this.#comings.waves.has(unit);
    const times = returns === 1 ? 'once' : `${returns} times`;
    return {
      away: away > 0 && (away < men.length ? `${away} got away` : 'got away'),
      hidden: off.length > away && isHiding() && 'hidden',
      reserve: off.length > away && !isHiding() && 'in reserve',
      returns: returns > 0 && away === 0 && `comes back ${times}`,
    };
  }

  #returnsLeft(unit: UnitId): number {
    const returns = this.field.units[unit]?.returns ?? 0;
    return returns && Math.max(returns - (this.#comings.waves.get(unit) ?? 0), 0);
  }

  /** The sides, with allies together. */
  get teams(): SideId[][] {
    const { sides } = this.field;
    const teams = sides.map((_, team) =>
      [...sides.keys()].filter((it) => sides[it]?.team === team),
    );
    return teams.filter((team) => team.length > 0);
  }

  get turnInWords(): string {
    const [{ turn }, { turn_name, turn_limit }] = [this.scene.clock, this.field];
    if (turn === 0) return 'Setting up';
    return `${turn_name} ${turn}${turn_limit > 0 ? ` of ${turn_limit}` : ''}`;
  }

  namesOf(sides: SideId[]): string {
    return listed(sides.map((side) => this.nameOf(side)));
  }

  nameOf(side: SideId): string {
    return this.field.sides[side]?.name ?? '';
  }
}
