import { server } from './client';
import { SeatSocket } from './socket.svelte';
import type { SeatView, SideId, Update } from './types';

/** A seat at a battle, kept up to date. */
export class LiveSeat {
  update: Update;
  readonly sides: SideId[];
  readonly #socket: SeatSocket<Update>;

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
    this.#socket = new SeatSocket(`/seats/${token}`);
  }

  get dropped(): boolean {
    return this.#socket.dropped;
  }

  /** How many events of the log this seat has been sent. */
  get heard(): number {
    return this.update.from + this.update.events.length;
  }

  listen(onUpdate: (update: Update) => void, ongone: () => void) {
    const onnews = (update: Update) => onUpdate((this.update = update));
    this.#socket.open({ query: () => `?from=${this.heard}`, onnews, ongone });
  }

  leave() {
    this.#socket.close();
  }
}
