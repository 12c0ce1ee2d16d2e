import { server } from './client';
import { SeatSocket } from './socket.svelte';
import type { Battlefield, SeatView, SideId, Update } from './types';

/** A seat at a battle, kept up to date. */
export class LiveSeat {
  update: Update;
  /** As this seat now knows it. It keeps its identity until it changes, so the table is not repainted. */
  field: Battlefield;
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
    this.field = $state.raw(view.field);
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
    const onnews = (update: Update) => {
      const { field } = update;
      if (field && JSON.stringify(field) !== JSON.stringify(this.field)) this.field = field;
      onUpdate((this.update = update));
    };
    this.#socket.open({ query: () => `?from=${this.heard}`, onnews, ongone });
  }

  leave() {
    this.#socket.close();
  }
}
