import { untrack } from 'svelte';
import { Command } from '../../gestures/command';
import { Cursor } from '../../gestures/cursor.svelte';
import { Lasso } from '../../gestures/lasso.svelte';
import { LookAround } from '../../gestures/lookAround.svelte';
import { Ruler } from '../../gestures/ruler.svelte';
import type { TouchHandler } from '../../gestures/touch';
import type { Battle } from '../../play/battle.svelte';
import { edgeOf } from '../../play/edge';
import { interestOf } from '../../play/marks';
import { Camera } from '../../table/camera.svelte';
import { pace } from '../../table/pace.svelte';
import { followPlay } from './follow.svelte';

/** The camera and the tools in the player's hand, which the table and the buttons round it share. */
export class Controls {
  readonly camera: Camera;
  readonly cursor: Cursor;
  readonly lasso: Lasso;
  readonly lookAround: LookAround;
  ruler = $state.raw<Ruler | null>(null);
  isAskingWhoPeeks = $state(false);
  readonly #command: Command;

  /** Make it in a component. */
  constructor(private readonly battle: Battle) {
    const ownEdge = $derived(edgeOf(battle, battle.seats[0]?.sides[0] ?? 0));
    this.camera = new Camera(
      battle.field.size,
      untrack(() => ownEdge),
      () => pace.of(400),
    );
    this.cursor = new Cursor(battle, this.camera);
    this.lasso = new Lasso(battle, this.cursor);
    this.#command = new Command(battle, this.lasso);
    this.lookAround = new LookAround(
      this.camera,
      () => battle.men,
      () => interestOf(battle),
    );

    $effect(() => {
      const edge = ownEdge;
      untrack(() => this.camera.sitAt(edge));
    });
    followPlay(battle, this.camera);
  }

  get isRoping(): boolean {
    return !this.ruler && this.lasso.inHand && !!this.battle.draft?.pickable.length;
  }

  /** What a touch of the table now goes to. */
  get handler(): TouchHandler {
    if (this.lookAround.inHand) return this.lookAround;
    return this.ruler ?? (this.isRoping ? this.lasso : this.#command);
  }

  toggleRuler() {
    this.ruler = this.ruler ? null : new Ruler(() => this.battle.men, this.battle.field.measure);
  }

  /** Puts down the tool in hand, or with none takes back the latest pick. */
  cancel() {
    if (this.lookAround.inHand) this.lookAround.toggle();
    else if (this.ruler) this.toggleRuler();
    else if (this.isRoping) this.lasso.toggle();
    else this.battle.draft?.cancel();
  }
}
