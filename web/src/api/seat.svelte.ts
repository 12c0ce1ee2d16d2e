import { server } from './client';
import { Line } from './line.svelte';
import type { SeatView, SideId, Update } from './types';

/** A seat at a battle, kept up to date. */
export class LiveSeat {
  update: Update;
  readonly sides: SideId[];
  readonly #line: Line<Update>;

  static async open(token: string): Promise<LiveSeat> {
    return new LiveSeat(token, await server.seat(token));
  }

  private constructor(
    readonly token: string,
    /** As it was when the seat was taken. */
    readonly view: SeatView,
  ) {
    this.sides = view.sides;
    this.update = $state.raw(view.update);
    this.#line = new Line(`/seats/${token}`);
  }

  get dropped(): boolean {
    return this.#line.dropped;
  }

  /** How many events of the log this seat has been sent. */
  get heard(): number {
    return this.update.from + this.update.events.length;
  }

  listen(onUpdate: (update: Update) => void, ongone: () => void) {
    const onnews = (update: Update) => onUpdate((this.update = update));
    this.#line.open({ query: () => `?from=${this.heard}`, onnews, ongone });
  }

  leave() {
    this.#line.close();
  }
}
