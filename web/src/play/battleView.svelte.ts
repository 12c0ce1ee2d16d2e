import type { Battlefield, Scene, SideId } from '../api/types';
import { type Looks, looksOf } from '../table/art/sides';
import { muster } from '../table/men';

/** What anyone can tell by looking at a scene, in play or in a replay. */
export abstract class BattleView {
  readonly looks: Looks;
  abstract readonly scene: Scene;

  constructor(readonly field: Battlefield) {
    this.looks = looksOf(field.sides);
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
    return new Intl.ListFormat('en').format(sides.map((side) => this.nameOf(side)));
  }

  nameOf(side: SideId): string {
    return this.field.sides[side]?.name ?? '';
  }
}
