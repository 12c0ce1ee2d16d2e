import { untrack } from 'svelte';
import type { FigureId, Point } from '../api/types';
import type { Camera } from '../table/camera.svelte';
import { times } from '../table/geometry';
import { type Man, manAt, onTable } from '../table/men';
import { ARROWS } from './cursor.svelte';
import type { TouchHandler, Touch } from './touch';

type Interest = { viewer?: Man; target?: Point };

/** Looks from a figure's eye. It changes nothing in the game. */
export class LookAround implements TouchHandler {
  inHand = $state(false);
  /** The figure that has been tapped, who is preferred until the player's interest moves on. */
  #tapped = $state<FigureId | null>(null);

  /** Make it in a component. It keeps up with the `interest`: who is chosen, and his target. */
  constructor(
    private readonly camera: Camera,
    private readonly men: () => Man[],
    private readonly interest: () => Interest = () => ({}),
  ) {
    const chosen = $derived(interest().viewer?.id);
    $effect(() => {
      if (chosen !== undefined) this.#tapped = null;
    });
    $effect(() => {
      if (!camera.slanted) this.inHand = false;
    });

    // Each preview is a new object, but the head stays as it was turned until something has moved.
    const sight = $derived(JSON.stringify(this.#sight));
    $effect(() => {
      const { viewer, target }: Interest = JSON.parse(sight);
      untrack(() =>
        viewer ? camera.eyeView.lookFrom(viewer, target) : camera.eyeView.standBack(),
      );
    });
  }

  readonly #sight = $derived.by((): Interest => {
    if (!this.inHand) return {};
    const interest = this.interest();
    const id = this.#tapped ?? interest.viewer?.id ?? untrack(() => this.camera.eyeView.figure);
    if (id === interest.viewer?.id) return interest;
    const man = this.men().find((man) => man.id === id && onTable(man));
    // The target of a shot looks back at its firer.
    return { viewer: man, target: interest.target && interest.viewer?.at };
  });

  get viewer(): Man | undefined {
    return this.#sight.viewer;
  }

  toggle() {
    [this.inHand, this.#tapped] = [!this.inHand, null];
  }

  tap({ at, reach, lettered }: Touch) {
    this.#tapped = lettered ?? manAt(this.men(), at, reach)?.id ?? this.#tapped;
  }

  grab() {
    return null;
  }

  /** Says whether the key turned his head. */
  steer({ key }: KeyboardEvent): boolean {
    const arrow = this.viewer && ARROWS[key];
    if (arrow) this.camera.eyeView.turn(times(arrow, -60));
    return arrow !== undefined;
  }
}
